import type { RollName } from "../../records/features/passives";
import type { Requirement } from "../../records/features/requirements";
import type { Modifier } from "../core/modifiers";
import { meanOfFormula, readAmount } from "../dice/amount";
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

function lineFor(each: OnRolls, circumstance: Circumstance, roll: RollName, applies: boolean): Modifier {
  const { passive, name, owner, condition } = each;
  const source = condition?.rule ?? "features";
  const line = { id: `${roll}:${name}`, source, label: labelOf(each, roll), value: 0, applies };
  if (passive.kind === "fails") return { ...line, fails: true };
  if (passive.kind !== "bonus") return { ...line, edge: passive.kind };
  const { terms, bonus } = readAmount(passive.amount, figuresIn({ ...circumstance, self: owner }, each));
  return {
    ...line,
    value: bonus,
    ...(terms.length > 0 && { dice: terms }),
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
