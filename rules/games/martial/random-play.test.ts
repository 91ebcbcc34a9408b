import { expect, test } from "vitest";
import { isOn } from "../../engine/core/rules-on";
import { sum } from "../../engine/dice/dice";
import { sheetOf } from "../../supplements/martial-realism/sheet";
import { playAtRandom } from "../../testing/random-play";
import { martial } from ".";
import { heroes } from "./stock";

/** Nothing that a rule keeps on a sheet outlives its switch, and no sheet needs putting right. */
function checkSheets(state) {
  for (const character of state.characters.values()) {
    const sheet = sheetOf({ character });
    if (!isOn(state, "max-hp-penalty")) expect(sheet.maxHpLost).toBe(0);
    if (!isOn(state, "injury-penalty")) expect(sheet.injuries.length).toBe(0);
    if (sheet.dead) expect(sheet.hp).toBe(0);
  }
}

test.each(["square", "hex-pointy"])(
  "random play under random rules keeps every invariant on a %s grid",
  (grid) => {
    const tallies = Array.from({ length: 16 }, (_, index) => {
      const seed = index + 100 * grid.length;
      return playAtRandom({ game: martial, party: heroes(), grid, seed, commands: 250, check: checkSheets });
    });
    expect(sum(tallies.map(({ done }) => done))).toBeGreaterThan(2_000);
    const seen = new Set(tallies.flatMap((tally) => [...tally.seen]));
    const expected = [
      "attack",
      "grapple",
      "aim",
      "feature:Ember bolt",
      "declare",
      "speakFirst",
      "switchRule",
      "drop",
      "rest",
    ];
    expect(expected.filter((each) => !seen.has(each))).toEqual([]);
  },
);
