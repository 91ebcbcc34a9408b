import { expect, test } from "vitest";
import { directionsOf, flank, flankersOf, isBehind } from "..";
import { boardWith, figure, gridOf, idsOf } from "../testing/boards";

const [a, r, b] = [figure("A", 0, 0), figure("r", 1, 0), figure("B", 2, 0)];

test("two on opposite sides flank", () => {
  const board = boardWith([a, r, b, figure("C", 1, 1)]);
  expect(flank(board, a, r)).toEqual({ partner: b, holds: true });
  expect(idsOf(flankersOf(board, r))).toEqual(["A", "B"]);
});

test("a partner who is down, unarmed or off the line gives no flank", () => {
  for (const change of [{ posture: "down" }, { reach: 0 }, { at: { x: 2, y: 1 } }]) {
    expect(flank(boardWith([a, r, { ...b, ...change }]), a, r)).toBeUndefined();
  }
});

test("a flanker who is flanked spoils it for both", () => {
  const board = boardWith([a, r, b, figure("s", 3, 0)]);
  expect(flank(board, a, r)).toEqual({ partner: b, holds: false, spoiledBy: b });
  expect(flank(board, b, r)).toEqual({ partner: a, holds: false, spoiledBy: b });
});

test("one clean partner is enough", () => {
  const spear = figure("C", 3, 1, { reach: 10 });
  expect(flank(boardWith([a, r, b, figure("s", 3, 0), spear]), a, r)).toEqual({
    partner: spear,
    holds: true,
  });
});

test("on hexes 150° is wide enough and 120° is not", () => {
  const flanks = (partner) =>
    flank(boardWith([a, r, partner], { grid: gridOf("hex-flat") }), a, r) !== undefined;
  expect(flanks(figure("B", 2, 1, { reach: 10 }))).toBe(true);
  expect(flanks(figure("B", 1, 1))).toBe(false);
});

test.each([
  ["square", 3],
  ["hex-pointy", 1],
])("on a %s grid %i neighbours are behind, whichever way one faces", (kind, count) => {
  const board = boardWith([], { grid: gridOf(kind) });
  const directions = directionsOf(gridOf(kind));
  for (const facing of directions) {
    const behind = directions.filter(({ x, y }) =>
      isBehind(board, figure("A", x, y), figure("r", 0, 0, { facing })),
    );
    expect(behind).toHaveLength(count);
    expect(behind).toContainEqual({ x: 0 - facing.x, y: 0 - facing.y });
  }
});
