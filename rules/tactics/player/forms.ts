import { whyUnaffordable } from "../../engine/features/resources";
import { priceOf } from "../appraisal/action-option";
import { between, isInOtherForm } from "../appraisal/action-value-cache";
import { intentOf } from "../intent";
import { mayUse, netWorth, prospectsOf } from "./spending";
import { isScarceSpell } from "./staying-back";
import type { Candidate } from "./step";
import type { TurnContext } from "./turn-context";

/** What it is worth to put a form's HP between the foes and all of its own. */
const BUFFER = 0.6;

/** Few forms last longer than this in a fight. */
const MOST_ROUNDS = 3;

/** A form casts nothing, so one who has spells left takes it only with less than this share of its HP. */
const LAST_RESORT = 0.4;

/** A beast's form is worth its HP, and what its attacks add to its wearer's own. */
export function forms(context: TurnContext): Candidate[] {
  const { state, actor, kind, values } = context;
  const ways = kind.repertoire().forms;
  const [foe] = ways.length > 0 && !isInOtherForm(actor) ? context.foes() : [];
  if (!foe) return [];
  const { hp, maxHp } = actor.status;
  const hasSpells = kind
    .actions()
    .filter(isScarceSpell)
    .some(({ feature }) => feature && !whyUnaffordable(state, actor.character, feature));
  if (hasSpells && hp >= LAST_RESORT * maxHp) return [];

  return ways.flatMap((way) => {
    const { action, choices, step } = way;
    const name = step.creature ?? choices.form;
    const form = name && mayUse(context, way) && context.allows(way, 0) && values.stockKind(name);
    if (!form) return [];
    const rounds = Math.min(MOST_ROUNDS, prospectsOf(context).rounds);
    const gain = between(form, values.kindOf(foe)).duellist().threat - values.threat(actor, foe);
    const formHp = form.status().maxHp;
    const worth = (BUFFER * formHp) / (formHp + hp) + rounds * gain;
    return {
      actor: actor.id,
      intent: intentOf(actor.id, action.id, { choices }),
      purpose: action.title,
      score: netWorth(context, { price: priceOf(action.feature) }, foe, worth),
    };
  });
}
