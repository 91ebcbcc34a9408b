import { capitalised } from "../../basics/words";

export const ABILITIES = ["strength", "agility", "endurance", "intelligence", "wisdom", "charisma"] as const;
export type Ability = (typeof ABILITIES)[number];

export const SAVES = ["fortitude", "reflex", "will"] as const;
export type Save = (typeof SAVES)[number];

export const STATS = [...SAVES, "perception", "athletics", "medicine"] as const;
export type Stat = (typeof STATS)[number];

export const RANKS = ["untrained", "trained", "expert", "master", "legendary"] as const;
export type Rank = (typeof RANKS)[number];

export const GROUPS = [
  "axe",
  "bow",
  "brawling",
  "club",
  "flail",
  "hammer",
  "knife",
  "pick",
  "polearm",
  "shield",
  "sling",
  "spear",
  "sword",
] as const;

export const TRAITS = ["agile", "finesse", "propulsive", "unarmed"] as const;

export const DAMAGE_TYPES = [
  "bludgeoning",
  "piercing",
  "slashing",
  "bleed",
  "acid",
  "cold",
  "electricity",
  "fire",
  "sonic",
  "force",
  "poison",
  "mental",
  "subdual",
  "positive",
  "negative",
  "alignment",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const ENERGIES = ["positive", "negative"] as const;

export function isAtLeast(rank: Rank, needed: Rank): boolean {
  return RANKS.indexOf(rank) >= RANKS.indexOf(needed);
}

export function labelOf(term: string): string {
  return term === "ac" ? "AC" : capitalised(term);
}

/** Narrows a picked option to its term. */
export function termAmong<Term extends string>(terms: readonly [Term, ...Term[]], value: unknown): Term {
  return terms.find((term) => term === value) ?? terms[0];
}
