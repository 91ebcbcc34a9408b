import { Refusal } from "../../../../basics/refusal";
import { singular } from "../../../../basics/words";
import type { HeroMaker } from "../../../../engine/core/library";
import type { Profile } from "../../../../records/character";
import { ownSheet } from "../../sheet";
import { buildHero } from "./build";
import { classNamed, HIGHEST_LEVEL, heroClasses, races } from "./classes";
import { follow } from "./follow";
import { heroForm } from "./form";
import { canLevelUp, describeLevelUp, nextLevel } from "./level-up";

const FILLERS = /^(a|an|level|lvl|lv|l|st|nd|rd|th)$/;

const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/\p{L}+|(?<!\S)-\d+|\d+(?:\.\d+)?/gu) ?? [];

/** "wizard 5", "Level 3 half-orc Barbarian" or "5th-level dwarf cleric". A bare class may be a foe's name, so is none. */
export function quickHero(typed: string): Profile | undefined {
  const words = wordsOf(typed).filter((word) => !FILLERS.test(word));
  const [level, ...moreLevels] = words.filter((word) => /\d/.test(word)).map(Number);
  const [heroClass, ...moreClasses] = words.flatMap((word) => classNamed(singular(word)) ?? []);
  if (!heroClass || level === undefined) return undefined;
  if (moreClasses.length + moreLevels.length > 0)
    throw new Refusal("A quick hero has one class and one level.");
  if (!Number.isInteger(level) || level < 1 || level > HIGHEST_LEVEL)
    throw new Refusal(`A hero’s level is from 1 to ${HIGHEST_LEVEL}.`);
  const rest = words.filter((word) => !/\d/.test(word) && !classNamed(singular(word)));
  const fitting = races().filter(({ name }) => rest.every((word) => wordsOf(name).includes(word)));
  const race = rest.length > 0 ? fitting[0] : undefined;
  if (rest.length > 0 && !race) throw new Refusal(`“${rest.join(" ")}” is no race that Riposte has.`);
  const choices: Record<string, string> = race ? { race: race.name } : {};
  return buildHero({ class: heroClass.name, choices, scores: {}, found: [] }, level).profile;
}

export const heroMaker: HeroMaker = {
  classes: () => heroClasses().map(({ name, subclass }) => ({ value: name, label: name, note: subclass })),
  quick: quickHero,
  form: (state, form, sheet) => heroForm(state, form, ownSheet(sheet)),
  follow,
  canLevelUp,
  nextLevel,
  describeLevelUp,
};
