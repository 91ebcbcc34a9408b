// Staged casters, for the tests of spells.
import type { Stage, StageOptions } from "../../../testing/stage";
import { give, stage } from "../testing";
import { type Edition, spellNamed } from "./spell-list";

const SLOTS = { name: "Spellcasting", slots: { counts: Array<number>(9).fill(2), refill: "day" } };

/** Level 5, with +7 to hit, saves against 15 and a casting modifier of +4. */
const CASTER = { level: 5, spellAttack: 7, kind: "Humanoid" };

export function teach(fight: Stage, letter: string, names: string[], edition?: Edition): Stage {
  return give(fight, letter, { features: [SLOTS, ...names.map((name) => spellNamed(name, edition))] });
}

/** It is the turn of A, who knows these spells. */
export function casting(picture: string, names: string[], options: StageOptions = {}): Stage {
  const sheets = { ...options.sheets, A: { ...CASTER, ...options.sheets?.A } };
  return teach(stage(picture, { ...options, sheets }), "A", names).turnOf("A");
}

export const labelsOn = (fight: Stage, letter: string): string[] =>
  fight.get(letter).character.conditions.map(({ label }) => label);
