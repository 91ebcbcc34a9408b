import { expect, test } from "vitest";
import { contains, overlaps } from "../view";
import { placeLabels } from "./label-placing";

const screen = { width: 600, height: 400 };
const wishAt = (x, y, direction = -1) => ({ x, y, width: 100, height: 20, direction });

test("a label with room stays where it wishes", () => {
  expect(placeLabels([wishAt(200, 200)], screen, 2)).toMatchObject([{ x: 200, y: 200 }]);
});

test("a second label stacks away from what it describes", () => {
  expect(placeLabels([wishAt(200, 200), wishAt(200, 200)], screen, 2)[1]).toMatchObject({ x: 200, y: 178 });
  expect(placeLabels([wishAt(200, 200), wishAt(200, 200, 1)], screen, 2)[1]).toMatchObject({ y: 222 });
});

test.each([
  [-50, -50],
  [700, 500],
  [300, 200],
])("a crowd at %i, %i stays apart and on screen", (x, y) => {
  const placed = placeLabels(Array(5).fill(wishAt(x, y)), screen, 2);
  for (const label of placed) {
    expect(placed.filter((other) => overlaps(label, other))).toEqual([label]);
    expect(contains({ x: 0, y: 0, width: 500, height: 380 }, label)).toBe(true);
  }
});
