import { dealDamage } from "../../../engine/combat/damage";
import { type Combatant, combatantOf } from "../../../engine/core/combatant";
import type { DamagePart } from "../../../engine/core/events";
import { words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import { meanOfFormula } from "../../../engine/dice/amount";
import { D20 } from "../../../engine/dice/dice";
import { describeFormula, type Formula, parseFormula } from "../../../engine/dice/formula";
import { conditionOn, removeCondition } from "../../../engine/fight/conditions";
import { inflict } from "../../../engine/fight/effects";
import type { Condition } from "../../../records/condition";
import { sheetOf } from "../sheet/sheet";
import { DAMAGE_TYPES, type DamageType, termAmong } from "../terms";
import type { DynamicRule } from "./rule";

const FLAT_DC = 15;
const MARKED = ["bleed", "fire", "acid", "poison"] as const;
const ICONS: Partial<Record<DamageType, string>> = {
  bleed: "blood",
  fire: "flame",
  acid: "acid-blob",
  poison: "poison-bottle",
};

function persistent(type: DamageType, amount: string): Condition {
  const icon = ICONS[type] ?? "bleeding-wound";
  return { id: `persistent-${type}`, label: `Persistent ${type} (${amount})`, icon, expires: "fight-end" };
}

/** One set by hand has a value, which counts d6. */
function formulaOf({ value = 1, details }: Condition): Formula {
  return parseFormula(details ? String(details.dice) : `${value}d6`) ?? { terms: [], bonus: 0 };
}

export function inflictPersistent(
  play: Play,
  source: Combatant,
  victim: Combatant,
  part: DamagePart,
  origin: Condition["origin"],
): void {
  const [type, dice] = [termAmong(DAMAGE_TYPES, part.type), describeFormula(part)];
  const fresh = { ...persistent(type, dice), origin, details: { dice } };
  const held = conditionOn(victim, fresh.id);
  if (sheetOf(victim.character).immunities.includes(type)) return;
  if (held && meanOfFormula(formulaOf(held)) >= meanOfFormula(formulaOf(fresh))) return;
  play.log({ text: words`${victim} has ${dice} persistent ${type} damage.` });
  inflict(play, source, { target: victim.id, condition: fresh });
}

function takePersistent(play: Play, id: string, type: DamageType): void {
  const victim = combatantOf(play.state, id);
  const held = conditionOn(victim, `persistent-${type}`);
  if (!held || victim.status.posture === "dead") return;
  const formula = formulaOf(held);
  const { name } = victim;
  play.log({
    text: words`${victim} suffers ${describeFormula(formula)} persistent ${type}.`,
  });
  dealDamage(play, { victim, parts: [{ ...formula, type, least: 1, purpose: `${type} damage` }] });
  if (combatantOf(play.state, id).status.posture === "dead") return;
  const ends =
    play.roll(D20, `${name}: flat DC ${FLAT_DC} to end the ${type} damage`, victim).total >= FLAT_DC;
  if (ends) removeCondition(play, victim, held.id);
  play.log({ text: words`The ${type} damage to ${victim} ${ends ? "ends" : "goes on"}.` });
}

export const persistentDamage: DynamicRule = {
  id: "persistent-damage",
  title: "Persistent damage",
  group: "Wounds",
  core: true,
  explanation: "Persistent damage comes as the victim’s turn ends, and then a flat DC 15 stops it.",
  rulings: ["Of two of one type, only the greater stays. Set by hand, its value is the number of d6."],
  ours: "When the fight ends, the GM says whether help comes in time.",
  perils: (_, victim) =>
    DAMAGE_TYPES.filter((type) => conditionOn(victim, `persistent-${type}`)).map((type) => ({
      label: `persistent ${type} damage`,
      stop: (play) => removeCondition(play, victim, `persistent-${type}`),
    })),
  marks: MARKED.map((type) => ({ condition: persistent(type, "d6"), max: 9 })),
  onTurnEnd(play, { id, character }) {
    if (!character.conditions.some((each) => each.id.startsWith("persistent-"))) return;
    for (const type of DAMAGE_TYPES) takePersistent(play, id, type);
  },
};
