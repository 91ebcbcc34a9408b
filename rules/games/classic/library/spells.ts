import spellData from "../../../../assets/classic/library/spells.json" with { type: "json" };
import { lazy } from "../../../basics/lazy";
import { signed } from "../../../engine/dice/dice";
import { parseDice } from "../../../engine/dice/formula";
import { type Special, type SpecialOutcome, specialSchema } from "../../../records/special";
import { castingModifierOf } from "../numbers";
import type { Ability } from "../terms";

type Caster = Partial<Record<Ability, number>> & { level: number };

const CANTRIP_STEPS = [5, 11, 17];
const ADDS_MODIFIER = ["Cure Wounds", "Healing Word"];

/** Spells, then potions. A spell that is not a cantrip starts with one use a day. */
const stockSpecials = lazy(() => spellData.map((each) => specialSchema.parse(each)));

function castBy(sheet: Caster, special: Special): Special {
  const isCantrip = special.kind === "spell" && special.uses === "unlimited";
  const times = 1 + CANTRIP_STEPS.filter((step) => sheet.level >= step).length;
  const modifier = ADDS_MODIFIER.includes(special.name) ? castingModifierOf(sheet) : 0;
  function workedOut(outcome: SpecialOutcome): SpecialOutcome {
    if (outcome.kind === "damage" && isCantrip)
      return { ...outcome, dice: `${times}d${parseDice(outcome.dice)?.sides}` };
    if (outcome.kind === "healing" && modifier !== 0)
      return { ...outcome, dice: outcome.dice + signed(modifier) };
    return outcome;
  }
  return { ...special, outcomes: special.outcomes.map(workedOut) };
}

/** Every stock spell and potion, with the dice that this caster would roll. */
export function specialsFor(sheet: Caster): Special[] {
  return stockSpecials().map((special) => castBy(sheet, special));
}
