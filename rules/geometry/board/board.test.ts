import { expect, test } from "vitest";
import { figureAt, figuresNear, withFigure } from "..";
import { boardWith, figure, idsOf } from "../testing/boards";

test("a moved figure is found only at its new place, and the first board is unchanged", () => {
  const [hero, ogre] = [figure("A", 0, 0), figure("o", 10, 0, { size: 2 })];
  const board = boardWith([hero, ogre]);
  const hovered = withFigure(board, { ...hero, at: { x: 9, y: 0 } });
  expect(figureAt(hovered, hero.at)).toBeUndefined();
  expect(idsOf(figuresNear(hovered, ogre, 5))).toEqual(["A"]);
  expect(hovered.figures.map(({ at }) => at.x)).toEqual([9, 10]);
  expect(figureAt(board, hero.at)).toBe(hero);
  expect(figureAt(board, { x: 11, y: 1 })).toBe(ogre);
});

test("whoever stands over a body is the one in that cell", () => {
  const board = boardWith([figure("r", 0, 0, { posture: "down" }), figure("A", 0, 0)]);
  expect(figureAt(board, { x: 0, y: 0 }).id).toBe("A");
});
