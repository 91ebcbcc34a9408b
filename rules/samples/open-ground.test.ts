import { expect, test } from "vitest";
import { combatantsIn } from "../engine/core/combatant";
import { boardOf } from "../engine/fight/board";
import { gameNamed } from "../games";
import { distance } from "../geometry";
import { campaignOf } from "../records/lookup";
import { onOpenGround } from "./open-ground";

const game = gameNamed("classic");
const [plain] = game.stockFoes();
const sized = (size, count = 1) => Array(count).fill({ ...plain, size });

test.each([
  [1, 1, 1, 5],
  [2, 3, 2, 5],
  [1, 2, 30, 30],
  [3, 1, 4, 120],
])("sides of size %i and %i, %i strong, stand %i ft apart", (ours, theirs, count, feet) => {
  const state = onOpenGround(game, sized(ours, count), sized(theirs, count), feet);
  const { encounter } = campaignOf(state);
  const all = combatantsIn(state, encounter);
  const [heroes, foes] = ["party", "foes"].map((wanted) => all.filter(({ side }) => side === wanted));
  const board = boardOf(state, encounter);
  const gaps = heroes.flatMap((hero) => foes.map((foe) => distance(board, hero.figure, foe.figure)));
  expect(Math.min(...gaps)).toBe(feet);
  expect(new Set(heroes.map(({ name }) => name)).size).toBe(count);
  expect(foes).toHaveLength(count);
});
