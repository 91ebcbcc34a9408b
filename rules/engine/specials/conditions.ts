import { counted } from "../../basics/words";
import type { Condition } from "../../records/condition";
import { type Changes, type ConditionTerms, changesSchema } from "../../records/condition-terms";
import type { Mark } from "../core/rule";
import { rulesOn } from "../core/rules-on";
import type { State } from "../core/state";
import { signed } from "../dice/dice";
import { statAmong } from "./checks";

const EXPIRIES = {
  rounds: "fight-end",
  save: "fight-end",
  fight: "fight-end",
  rest: "rest",
  never: "never",
} as const;

export function marksOn(state: State): Mark[] {
  return rulesOn(state).flatMap((rule) => rule.marks ?? []);
}

export function isNamed({ id, label }: Condition, name: string): boolean {
  return [id, label].some((each) => each.toLowerCase() === name.toLowerCase());
}

export function stockCondition(state: State, name: string): Mark | undefined {
  return marksOn(state).find(({ condition }) => isNamed(condition, name));
}

function changesIn(terms: ConditionTerms): Changes {
  return Object.fromEntries(Object.entries(changesSchema.parse(terms)).filter(([, value]) => value));
}

function iconFor({ losesTurns, damage, speed = 0, toHit = 0, actions = 0, defense = 0 }: Changes): string {
  if (losesTurns) return "knocked-out-stars";
  if (damage) return "bleeding-wound";
  if (speed !== 0) return speed < 0 ? "snail" : "sprint";
  if (defense !== 0) return defense < 0 ? "broken-shield" : "shield";
  return toHit + actions < 0 ? "star-swirl" : "sparkles";
}

/** `usualSave` stands in where terms that end on a save do not say which. */
export function conditionFrom(state: State, terms: ConditionTerms, usualSave?: Condition["save"]): Condition {
  const { saves, usualDifficulty } = state.game.checks;
  const { name, ends, rounds, value = 1 } = terms;
  const stock = stockCondition(state, name);
  const changes = { ...stock?.condition.changes, ...changesIn(terms) };
  const own = { id: `own:${name.toLowerCase().slice(0, 90)}`, label: name, icon: iconFor(changes) };
  const save = {
    stat: statAmong(saves, terms.save ?? "", usualSave?.stat).value,
    difficulty: terms.difficulty ?? usualSave?.difficulty ?? usualDifficulty,
  };
  return {
    ...(stock?.condition ?? own),
    expires: EXPIRIES[ends],
    // Borne beside the same condition with another end, so that the shorter does not cure the longer.
    ...(ends !== "fight" && { variant: ends }),
    ...(stock?.max && { value: Math.min(value, stock.max) }),
    ...(Object.keys(changes).length > 0 && { changes }),
    ...(ends === "rounds" && { rounds }),
    ...(ends === "save" && { save }),
  };
}

function describeChanges(changes: Changes = {}): string[] {
  const { toHit, actions, defense, speed, damage, damageType, losesTurns } = changes;
  const parts = [
    toHit && `${signed(toHit)} to hit`,
    actions && `${signed(actions)} to actions`,
    defense && `${signed(defense)} to defense`,
    speed && `${signed(speed)} ft of speed`,
    damage && `${[damage, damageType].filter(Boolean).join(" ")} damage each turn`,
    losesTurns && "loses turns",
  ];
  return parts.flatMap((part) => (part ? [part] : []));
}

/** "for 2 rounds", or nothing for one that lasts the fight. */
function describeEnd({ rounds, save, expires }: Condition): string {
  if (rounds !== undefined) return rounds === 0 ? "for this turn" : `for ${counted(rounds, "round")}`;
  if (save) return "until a save";
  return expires === "rest" ? "until a rest" : "";
}

/** "blinded (−3 to hit) for 1 round". */
export function describeCondition(condition: Condition): string {
  const { label, value, changes } = condition;
  const effects = describeChanges(changes).join(", ");
  return [label.toLowerCase(), value, effects && `(${effects})`, describeEnd(condition)]
    .filter(Boolean)
    .join(" ");
}
