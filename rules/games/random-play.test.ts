import { expect, test } from "vitest";
import { playAtRandom } from "../testing/random-play";
import { games } from ".";

const SEEDS = 6;

test.each(games)("in $title, random commands under random rules keep every invariant", (game) => {
  const seen = new Set();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const tally = playAtRandom({ game, seed, commands: 300, grid: seed % 2 ? "square" : "hex-flat" });
    for (const each of tally.seen) seen.add(each);
  }
  const expected = [game.attackAction, "switchRule", "putCondition", "rest"];
  expect(expected.filter((each) => !seen.has(each))).toEqual([]);
});
