// Offers a legendary creature one of its actions as each other turn ends.
import { counted } from "../../basics/words";
import { type Proposal, propose } from "../../engine/actions/offers";
import { type Action, intentSchema } from "../../engine/core/action";
import { type Combatant, combatantOf, combatantsIn, isOut } from "../../engine/core/combatant";
import { FREE_MOVE, LEGEND_USED } from "../../engine/core/condition-ids";
import type { Play } from "../../engine/core/play";
import type { State } from "../../engine/core/state";
import { sum } from "../../engine/dice/dice";
import { featureActionsOf } from "../../engine/features/actions";
import { isLaidAtRange } from "../../engine/features/aim";
import { poolNamed } from "../../engine/features/resources";
import { removeCondition } from "../../engine/fight/conditions";
import { face } from "../../engine/fight/movement";
import { canAct } from "../../engine/passives/requirements";
import { areFoes } from "../../geometry";
import type { Feature } from "../../records/features/feature";

const MOST_OFFERED = 6;

const isLegendary = (feature?: Feature) => feature?.activity?.cost === "legendary";
const priceOf = ({ action }: Proposal) => action.feature?.spends?.count ?? 1;

/** Each way to aim the action that needs no pointing on the map. The rest are taken from its card. */
function aimsOf(action: Action, foes: Combatant[]): object[] {
  const activity = action.feature?.activity;
  if (action.target === "foe") return foes.map(({ id }) => ({ target: id }));
  if (!action.target) return [{}];
  const isPlaced = activity && isLaidAtRange(activity) && activity.steps[0]?.kind === "save";
  return isPlaced ? foes.map(({ token }) => ({ area: { at: token.at } })) : [];
}

/** The foes that it takes in, less the friends, for each use that it costs. */
function worthOf(proposal: Proposal): number {
  const { actor, target, parts, action } = proposal;
  const heals = action.feature?.activity?.steps.some(({ kind }) => kind === "heal");
  if (!parts && target.id === actor.id) return heals && 2 * actor.status.hp <= actor.status.maxHp ? 0.1 : 0;
  const taken = parts?.filter(({ included }) => included).map((part) => part.target) ?? [target];
  const worth = sum(taken.filter((each) => !isOut(each)).map((each) => (areFoes(actor, each) ? 1 : -1)));
  return (proposal.harmful || parts ? worth : worth / 2) / priceOf(proposal);
}

function waysFor(state: State, actor: Combatant): Proposal[] {
  const foes = combatantsIn(state, actor.token.encounter)
    .filter((each) => areFoes(actor, each) && !isOut(each) && each.token.presence === "shown")
    .sort((a, b) => a.status.hp - b.status.hp);
  return featureActionsOf(state, actor)
    .filter((action) => isLegendary(action.feature) && action.suits?.(state, actor) !== false)
    .filter((action) => !action.barred?.(state, actor))
    .flatMap((action) => {
      const ways = aimsOf(action, foes)
        .map((aim) =>
          propose(state, intentSchema.parse({ actor: actor.id, action: action.id, ...aim }), true),
        )
        .filter((way) => !way.objection && worthOf(way) >= 0)
        .sort((a, b) => worthOf(b) - worthOf(a));
      return ways.filter((way) => worthOf(way) > 0 || !way.parts).slice(0, action.target === "foe" ? 3 : 1);
    })
    .sort((a, b) => worthOf(b) - worthOf(a))
    .slice(0, MOST_OFFERED);
}

function labelOf(way: Proposal): string {
  const { action, actor, target, parts } = way;
  const caught = parts?.filter(({ included }) => included).length;
  const one = target.id === actor.id ? "" : ` on ${target.name}`;
  const whom = caught ? ` on ${counted(caught, "creature")}` : one;
  return `${action.title}${whom}${priceOf(way) > 1 ? ` (costs ${priceOf(way)})` : ""}`;
}

function offer(play: Play, actor: Combatant): void {
  const ways = waysFor(play.state, actor);
  const [best] = ways;
  if (!best || worthOf(best) === 0) return;
  const pool = poolNamed(play.state, actor.character, best.action.feature?.spends?.pool ?? "");
  const prompt = `${actor.name} may take a legendary action${pool ? `, with ${pool.left} left` : ""}.`;
  const options = ways.map((way, index) => ({ value: String(index), label: labelOf(way) }));
  const way =
    ways[Number(play.choose(prompt, [...options, { value: "no", label: "Not now" }], "0", actor.id))];
  if (!way) return;
  if (way.target.id !== actor.id) face(play, actor, way.target);
  way.resolve(play);
}

function hasLegendaryCreature({ characters }: State): boolean {
  for (const { features } of characters.values()) if (features.some(isLegendary)) return true;
  return false;
}

export function offerLegendaryActions(play: Play, ended: Combatant): void {
  if (ended.status.posture === "dead" || !hasLegendaryCreature(play.state)) return;
  for (const { id, character, token } of combatantsIn(play.state, ended.token.encounter)) {
    if (!character.features.some(isLegendary) || token.presence === "staged") continue;
    removeCondition(play, { character }, (each) => each.id === LEGEND_USED || each.id === FREE_MOVE);
    const actor = combatantOf(play.state, id);
    if (id !== ended.id && canAct(actor)) offer(play, actor);
  }
}
