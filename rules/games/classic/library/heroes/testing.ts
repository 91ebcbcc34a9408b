// Staged quick heroes, for tests.
import type { Profile } from "../../../../records/character";
import type { Stage, StageOptions } from "../../../../testing/stage";
import { ownSheet } from "../../sheet";
import { give, stage } from "../../testing";
import { quickHero } from ".";
import { follow } from "./follow";

/** The hero of a line such as "rogue 5", with these of its choices changed. */
export function hero(line: string, choices: Record<string, string> = {}): Profile {
  const usual = quickHero(line);
  const build = usual && ownSheet(usual.sheet).build;
  if (!usual || !build) throw new Error(`“${line}” is no hero.`);
  const chosen = { ...build, choices: { ...build.choices, ...choices } };
  return follow(usual, { ...usual, sheet: { ...usual.sheet, build: chosen } });
}

/** It is the turn of A, who is this hero. The foe r has 100 HP. */
export function playing(picture: string, who: string | Profile, options: StageOptions = {}): Stage {
  const { sheet, features, gear } = typeof who === "string" ? hero(who) : who;
  const sheets = { ...options.sheets, r: { maxHp: 100, ...options.sheets?.r } };
  const fight = stage(picture, { ...options, sheets });
  return give(fight, "A", { sheet: { ...sheet, ...options.sheets?.A }, features, gear }).turnOf("A");
}

export const usedBy = (fight: Stage, letter: string): Record<string, number> =>
  fight.get(letter).character.used ?? {};
