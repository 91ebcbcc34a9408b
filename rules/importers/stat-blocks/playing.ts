// For tests: a staged fight against a creature that is written as a stat block.

import { expect } from "vitest";
import { byHandOf } from "../../games/classic/library/by-hand";
import { give, stage } from "../../games/classic/testing";
import type { Stage, StageOptions } from "../../testing/stage";
import { readStatBlocks } from ".";

export const CLAW =
  "Claw. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) slashing damage.";

const HEAD = `Mire Brute
Large monstrosity, unaligned
Armor Class 10
Hit Points 40
Speed 30 ft., fly 40 ft.
STR DEX CON INT WIS CHA
10 (+0) 10 (+0) 10 (+0) 10 (+0) 10 (+0) 10 (+0)
Challenge 1`;

export function bruteWith(...entries: string[]) {
  const [reading] = readStatBlocks([HEAD, ...entries].join("\n"));
  if (!reading) throw new Error("Nothing was read.");
  return reading;
}

/** What is played of these entries. No part may be left by hand. */
export function wholly(entries: string[]) {
  const { profile } = bruteWith(...entries);
  expect(byHandOf(profile)).toEqual([]);
  return { features: profile.features, sheet: profile.sheet };
}

/** The brute is "r", and takes one cell whatever its size. */
export function against(picture: string, entries: string[], options?: StageOptions): Stage {
  const { sheet, features } = bruteWith(...entries).profile;
  return give(stage(picture, options), "r", { sheet, features });
}

export const wound = (token: string, amount: number, kind = "fire") => ({
  type: "damage" as const,
  tokens: [token],
  amount: String(amount),
  kind,
});

export const labelsOn = (fight: Stage, letter: string): string[] =>
  fight.get(letter).character.conditions.flatMap(({ icon, label }) => (icon ? label : []));

// The entries of a brute with one more thing to it.
export const trait = (text: string) => [`Knack. ${text}`, "Actions", CLAW];
export const hit = (text: string) => ["Actions", `${CLAW} ${text}`];
export const action = (text: string) => ["Actions", CLAW, `Deed. ${text}`];
export const reaction = (text: string) => ["Actions", CLAW, "Reactions", `Answer. ${text}`];
export const multiattack = (text: string) => [
  "Actions",
  `Multiattack. ${text}`,
  CLAW,
  CLAW.replace("Claw", "Bite"),
];
