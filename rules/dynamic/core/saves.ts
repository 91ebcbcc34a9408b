import {
  type Action,
  type Choice,
  choice,
  type Intent,
  type Plan,
  type Situation,
} from "../../engine/actions/action";
import { buildCheck } from "../../engine/actions/modifiers";
import { type Combatant, combatantOf } from "../../engine/fight/combatant";
import { addCondition, conditionOn, removeCondition } from "../../engine/fight/conditions";
import type { Play } from "../../engine/play/play";
import { deal } from "../blow";
import type { DynamicRule } from "../rule";
import { statModifiers } from "../sheet/numbers";
import { DICE_HINT, NO_DICE, readDice } from "../sheet/shapes";
import { DAMAGE_TYPES, labelOf, optionsOf, SAVES, termAmong } from "../terms";
import { byDegree, D20, describeOutcome, resultOf, rollCheck } from "./checks";
import { fixedDc } from "./skill-check";
import { stack } from "./stacking";

const SPELL_COST = 2;

/** What the GM types and picks for a spell or a hazard. */
type Peril = Record<"save" | "dc" | "damage" | "type", string>;
const FIRST_PERIL: Peril = { save: "reflex", dc: "15", damage: "2d6", type: "fire" };

function choicesFor(intent: Intent, standard: Peril): Record<keyof Peril, Choice> {
  return {
    save: choice(intent, { id: "save", label: "Save", options: optionsOf(SAVES) }, standard.save),
    dc: { id: "dc", label: "DC", value: intent.choices.dc ?? standard.dc },
    damage: { id: "damage", label: "Damage", value: intent.choices.damage ?? standard.damage },
    type: choice(intent, { id: "type", label: "Type", options: optionsOf(DAMAGE_TYPES) }, standard.type),
  };
}

/** `remember` is handed the peril as it fell, with its damage rolled. */
function planSave(
  { state, intent, actor, target }: Situation,
  standard: Peril,
  source?: Combatant,
  remember?: (play: Play, peril: Peril, rolled: number) => void,
): Plan {
  const choices = choicesFor(intent, standard);
  const save = termAmong(SAVES, choices.save.value);
  const type = termAmong(DAMAGE_TYPES, choices.type.value);
  const dc = /^\s*\d{1,2}\s*$/.test(choices.dc.value) ? Number(choices.dc.value) : undefined;
  const formula = choices.damage.value.trim() === "" ? NO_DICE : readDice(choices.damage.value);
  const modifiers = statModifiers(state, target.character, save);
  const check = buildCheck(intent, { dice: D20, modifiers, against: "DC", defense: fixedDc(dc ?? 0) }, stack);
  const unreadable = formula ? undefined : DICE_HINT;

  function resolve(play: Play): void {
    const outcome = rollCheck(play, target, `${labelOf(save)} save`, check);
    const { degree } = outcome;
    play.log({
      text: `${target.name} rolls ${labelOf(save)}: ${describeOutcome(outcome, check.difficulty)}.`,
      headline: `${target.name} ${degree >= 0 ? "saves" : "fails the save"}`,
      tokens: [target.id],
      result: resultOf(degree),
    });
    const { bonus, ...damageDice } = formula ?? NO_DICE;
    const rolled = play.roll(damageDice, `${actor.name}: ${type} damage`, actor.side).total + bonus;
    const increments = byDegree(degree, { critical: 0, success: 0, failure: 0, fumble: -1 - degree });
    const damage = [{ ...NO_DICE, bonus: rolled, type }];
    if (degree <= 0 && rolled > 0)
      deal(play, { source, victim: target, damage, increments, halved: degree === 0 });
    play.aside(() =>
      remember?.(play, { save, type, dc: choices.dc.value, damage: choices.damage.value }, rolled),
    );
  }

  return {
    choices: Object.values(choices),
    check,
    notes: [`${target.name} rolls ${labelOf(save)}`],
    isSave: true,
    objection: dc === undefined ? "The DC must be a whole number below 100." : unreadable,
    harmful: true,
    resolve,
  };
}

function lastSpell(caster: Combatant): Peril {
  return { ...FIRST_PERIL, ...conditionOn(caster, "last-spell")?.details };
}

/** The victims so far of the spell that the caster has just cast. Each remembers the damage rolled. */
function victimsOf({ character }: Combatant) {
  return character.conditions.filter(({ id }) => id === "spell-victim");
}

function planSpell(situation: Situation): Plan {
  const { intent, actor, target } = situation;
  const victims = victimsOf(actor);
  const caught = victims.some(({ about }) => about === target.id)
    ? `${target.name} has already saved`
    : undefined;
  const options = [
    { value: "same", label: "Same spell", note: "Another victim, at no cost", closed: caught },
    { value: "new", label: "New spell" },
  ];
  const casting =
    victims.length > 0 ? choice(intent, { id: "casting", label: "Casting", options }) : undefined;
  const same = casting?.value === "same";
  const standard = same ? { ...lastSpell(actor), damage: String(victims[0]?.value) } : lastSpell(actor);
  const settled = same ? { ...situation, intent: { ...intent, choices: {} } } : situation;

  const plan = planSave(settled, standard, actor, (play, details, rolled) => {
    if (!same) {
      removeCondition(play, actor, "spell-victim");
      addCondition(play, actor, { id: "last-spell", label: "Last spell", expires: "never", details });
    }
    const value = Math.max(0, rolled);
    addCondition(play, actor, {
      id: "spell-victim",
      label: "Spell victim",
      about: target.id,
      value,
      expires: "turn-end",
    });
  });
  const again = `Again ${labelOf(standard.save)} against ${standard.damage} ${standard.type} damage`;
  return {
    ...plan,
    cost: same ? 0 : SPELL_COST,
    choices: [...(casting ? [casting] : []), ...(same ? [] : (plan.choices ?? []))],
    notes: same ? [again] : plan.notes,
  };
}

const spell: Action = {
  id: "spell",
  title: "Spell",
  summary: "Call for a save against damage. Further victims of the same spell cost nothing.",
  icon: "fire-spell-cast",
  key: "l",
  cost: SPELL_COST,
  target: "foe",
  costFor: (_, actor) => (victimsOf(actor).length > 0 ? 0 : SPELL_COST),
  plan: planSpell,
};

const hazard: Action = {
  id: "hazard",
  title: "Hazard",
  summary: "This creature saves against a trap or other danger, at any time.",
  icon: "tripwire",
  key: "z",
  cost: 0,
  reaction: true,
  plan: (situation) => planSave(situation, FIRST_PERIL),
};

export const saves: DynamicRule = {
  id: "saves",
  title: "Saves, spells and hazards",
  group: "Checks",
  core: true,
  explanation: "A save takes no damage on a critical success, half on a success, and all on a failure.",
  rulings: [
    "A critical failure adds 10 damage for each increment.",
    "A spell takes two actions. To catch several creatures, aim it at each in turn: the actions are paid and the damage is rolled once.",
    "A hazard costs nobody an action. Choose it for the creature that must save.",
  ],
  actions: [spell, hazard],
  afterAction(play, { actor, action }) {
    if (action !== spell.id) removeCondition(play, combatantOf(play.state, actor), "spell-victim");
  },
};
