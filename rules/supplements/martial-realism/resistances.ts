import { afterResistance } from "../../engine/combat/damage";
import type { ResistanceEffect } from "../../records/features/passives";
import type { Resistance } from "./sheet";

/** What of these resistances bears on one type of damage in this blow. */
export function resistancesTo(
  resistances: Resistance[],
  type: string,
  { location = "body", tags = [] }: { location?: string; tags?: readonly string[] },
): ResistanceEffect[] {
  // What stops only nonmagical attacks does nothing against a fall.
  const getsPast = tags.includes("magical") || tags.includes("falling");
  return resistances
    .filter((each) => each.type === type && ["anywhere", location].includes(each.location))
    .filter(({ unlessMagical }) => !(unlessMagical && getsPast))
    .filter(({ unlessMadeOf }) => !(unlessMadeOf && tags.includes(unlessMadeOf)))
    .map(({ effect }) => effect);
}

/** What they multiply the damage by. */
export const factorOf = (effects: ResistanceEffect[]): number => afterResistance(2, effects) / 2;

export function describeFactor(factor: number): string | undefined {
  return { 0: "No effect", 0.5: "Halved", 2: "Doubled" }[factor];
}

export function describeResistance({
  effect,
  type,
  location,
  unlessMagical,
  unlessMadeOf,
}: Resistance): string {
  const share = { resistant: "half", vulnerable: "double", immune: "nothing" }[effect];
  const where = location === "anywhere" ? "" : ` in the ${location}`;
  return `Takes ${share} from ${unlessMagical ? "nonmagical " : ""}${type}${where}${unlessMadeOf ? `, but for ${unlessMadeOf}` : ""}`;
}
