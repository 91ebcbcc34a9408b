import { expect, test } from "vitest";
import { contains, overlaps } from "../view";
import { placeLabels } from "./label-placing";

const room = { screen: { width: 600, height: 400 }, gap: 2, obstacles: [] };
const wishAt = (x, y, place = "above") => ({ at: { x, y }, clearance: 30, place, width: 100, height: 20 });

test.each([
  ["above", 150],
  ["below", 230],
  ["centre", 190],
])("with room, a label goes %s", (place, y) => {
  expect(placeLabels([wishAt(300, 200, place)], room)).toMatchObject([{ x: 250, y }]);
});

test("a label goes round a token", () => {
  const obstacles = [{ x: 280, y: 130, width: 40, height: 40 }];
  expect(placeLabels([wishAt(300, 200)], { ...room, obstacles })).toMatchObject([{ x: 250, y: 230 }]);
});

test("with tokens all round, labels stack on the side that they asked for", () => {
  const obstacles = [{ x: 0, y: 0, ...room.screen }];
  const placed = placeLabels([wishAt(300, 200), wishAt(300, 200)], { ...room, obstacles });
  expect(placed.map(({ y }) => y)).toEqual([150, 128]);
});

test.each([
  [-50, -50],
  [700, 500],
  [300, 200],
])("a crowd at %i, %i stays apart and on screen", (x, y) => {
  const placed = placeLabels(Array(5).fill(wishAt(x, y)), room);
  for (const label of placed) {
    expect(placed.filter((other) => overlaps(label, other))).toEqual([label]);
    expect(contains({ x: 0, y: 0, width: 500, height: 380 }, label)).toBe(true);
  }
});
