/** How much more one foe matters than any other. */
import { type Combatant, isOut } from "../../engine/core/combatant";
import { sum } from "../../engine/dice/dice";
import { whyUnaffordable } from "../../engine/features/resources";
import { fightOf } from "../../engine/fight/fight";
import { amountOf } from "../../records/harm";
import { wakesWhenHurt } from "./bearings";
import type { TurnContext } from "./turn-context";

/** How much a foe matters whom a blow would wake. */
export const ASLEEP = 0.2;

/** How much one matters who will fall when the shared count ends. */
const DOOMED = 0.1;

/** What a caster’s spells add to the threat of its usual attacks. */
const CASTER = 0.3;

/** One who is felled before its turn loses that too. */
const YET_TO_ACT = 0.2;

/** What each of up to two friends adds who is at the same foe, and so will finish what this one leaves. */
const GANGING_UP = 0.15;

/** How much a healer matters, and how much one who is nearly beaten and whom a healer would only get up again. */
const HEALER = 2;
const SOON_RAISED = 0.5;

function isHealer({ state, values }: TurnContext, foe: Combatant): boolean {
  const cures = values.kindOf(foe).cures();
  return cures.some((feature) => !whyUnaffordable(state, foe.character, feature));
}

function weightByHealing(context: TurnContext, foe: Combatant): number {
  const { hp, maxHp } = foe.status;
  const isTended = hp < maxHp / 3 && context.foes().some((each) => each !== foe && isHealer(context, each));
  return (isHealer(context, foe) ? HEALER : 1) * (isTended ? SOON_RAISED : 1);
}

function dangerOf(context: TurnContext, foe: Combatant): number {
  const { values, actor } = context;
  const usual = sum(context.foes().map((each) => values.threat(each, actor))) / context.foes().length;
  const spells = values.kindOf(foe).castsSpells() ? CASTER : 0;
  return spells + (usual > 0 ? Math.min(2, values.threat(foe, actor) / usual) : 1);
}

export function importanceOf(context: TurnContext, foe: Combatant): number {
  const { weights, state, actor } = context;
  if (wakesWhenHurt(foe) && weights.isResourceful) return ASLEEP;
  if (weights.priority === 0) return 1;
  const { held = [], turns = {} } = fightOf(state, actor) ?? {};
  const { hp } = foe.status;
  const left =
    hp - sum(held.map((each) => (each.target === foe.id && "harm" in each ? amountOf(each.harm) : 0)));
  if (left <= 0) return DOOMED;
  const atIt = context.friends.filter(
    (each) => !isOut(each) && context.feetTo(foe, each.figure) <= each.status.reach,
  );
  const timeliness = 1 + GANGING_UP * Math.min(2, atIt.length) + (turns[foe.id] ? 0 : YET_TO_ACT);
  const menace = 1 + weights.priority * (dangerOf(context, foe) - 1);
  return Math.sqrt(hp / left) * timeliness * menace * weightByHealing(context, foe);
}
