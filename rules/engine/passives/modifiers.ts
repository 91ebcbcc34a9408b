import type { Character } from "../../records/character";
import type { RollName } from "../../records/features/passives";
import type { Requirement } from "../../records/features/requirements";
import { type BornePassive, borneBy } from "../core/borne";
import { statusOf } from "../core/combatant";
import type { Modifier } from "../core/modifiers";
import type { State } from "../core/state";
import { meanOfFormula, readAmount } from "../dice/amount";
import { sum } from "../dice/dice";
import { type Circumstance, figuresIn } from "./circumstance";
import { type Present, passivesOn } from "./passives";
import { meets } from "./requirements";

const KINDS = ["bonus", "advantage", "disadvantage", "fails"] as const;
type OnRolls = Present<(typeof KINDS)[number]>;

/** A feature that fails only on these is a near miss, which the card shows switched off. */
const OF_THE_MOMENT: Requirement["kind"][] = ["friend-near", "charged", "health"];

function isNearMiss(each: OnRolls, circumstance: Circumstance): boolean {
  const lasting = each.passive.when?.filter(({ kind }) => !OF_THE_MOMENT.includes(kind));
  return !each.condition && meets(lasting, circumstance, each);
}

function labelOf({ name, condition, feature }: OnRolls, roll: RollName): string {
  const graded = condition?.value !== undefined && !feature ? `${name} ${condition.value}` : name;
  if (roll !== "attacked") return graded;
  return feature ? `Target’s ${name}` : `Target is ${graded.toLowerCase()}`;
}

/** Whether its bearer has it on every such roll, so that a sheet counts it in. */
function alwaysHolds({ passive, condition }: BornePassive): boolean {
  return !condition && !passive.when?.length && !passive.aura?.othersOnly;
}

function lineFor(each: OnRolls, circumstance: Circumstance, roll: RollName, applies: boolean): Modifier {
  const { passive, name, owner, condition } = each;
  const source = condition?.rule ?? "features";
  const line = { id: `${roll}:${name}`, source, label: labelOf(each, roll), value: 0, applies };
  if (passive.kind === "fails") return { ...line, fails: true };
  if (passive.kind !== "bonus") return { ...line, edge: passive.kind };
  const { terms, bonus } = readAmount(passive.amount, figuresIn({ ...circumstance, self: owner }, each));
  // Neither a friend's aura nor a technique that is picked for one blow is in any total of the sheet.
  const { id, features } = circumstance.self.character;
  const isOwn = owner.character.id === id && features.some((own) => own === each.feature);
  return {
    ...line,
    value: bonus,
    ...(terms.length > 0 && { dice: terms }),
    ...(terms.length === 0 && isOwn && alwaysHolds(each) && { onSheet: true }),
    ...(passive.stacking && { type: passive.stacking }),
    ...(passive.amount === "shield" && { ignoredAs: "shield" }),
  };
}

const strengthOf = ({ applies, value, dice = [] }: Modifier) =>
  applies ? Math.abs(meanOfFormula({ terms: dice, bonus: value })) : -1;

/** A line on the card for each passive that bears on this roll. */
export function featureModifiers(circumstance: Circumstance, roll: RollName): Modifier[] {
  const bearing: OnRolls[] = [];
  for (const kind of KINDS) {
    for (const each of passivesOn(circumstance, kind)) if (each.passive.to.includes(roll)) bearing.push(each);
  }
  if (bearing.length === 0) return [];
  const lines = new Map<string, Modifier>();
  for (const each of bearing) {
    const applies = meets(each.passive.when, circumstance, each);
    if (!applies && !(roll === "attack" && isNearMiss(each, circumstance))) continue;
    const line = lineFor(each, circumstance, roll, applies);
    const key = `${each.name}:${each.index}`;
    const twin = lines.get(key);
    // One feature may give two lines, and each needs a switch of its own.
    const isIdTaken = [...lines.values()].some(({ id }) => id === line.id);
    const id = twin?.id ?? (isIdTaken ? `${line.id}:${each.index}` : line.id);
    if (!twin || strengthOf(line) > strengthOf(twin)) lines.set(key, { ...line, id });
  }
  return [...lines.values()];
}

/** What a character's features add to its sheet's total for every roll of this kind. An aura counts for its own bearer. */
export function bonusOnSheet(state: State, character: Character, roll: RollName): number {
  const self = { character, status: statusOf(state, character) };
  const amounts = new Map<string, number>();
  for (const each of borneBy(state, character).passives) {
    const { passive, name, index } = each;
    if (passive.kind !== "bonus" || !passive.to.includes(roll) || !alwaysHolds(each)) continue;
    const { terms, bonus } = readAmount(passive.amount, figuresIn({ state, self }, each));
    if (terms.length === 0) amounts.set(`${name}:${index}`, bonus);
  }
  return sum([...amounts.values()]);
}
