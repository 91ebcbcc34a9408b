import { rangeOf } from "../../engine/dice/dice";
import type { Base } from "./base";

/** The names and numbers in the supplement's sentences, which are those of the game that it is played on. */
export function wordingOf(base: Base) {
  return {
    agility: base.labelOf("agility", "check"),
    willpower: base.labelOf("willpower", "check"),
    brawling: base.labelOf("brawling", "check"),
    defense: base.defenseName,
    contest: base.contestBase,
    critical: rangeOf(base.dice).most,
    topFace: base.topFace,
  };
}

export type Wording = ReturnType<typeof wordingOf>;
