import { expect, test } from "vitest";
import { fitted, project, rectInView, unproject, zoomed } from "./view";

const screen = { width: 800, height: 400 };
const view = { centre: { x: 10, y: 5 }, scale: 40, quarterTurns: 0 };
const near = ({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

test("a quarter turn puts the map's east at the bottom of the screen", () => {
  expect(project(view, screen, { x: 11, y: 5 })).toEqual({ x: 440, y: 200 });
  expect(project({ ...view, quarterTurns: 1 }, screen, { x: 11, y: 5 })).toEqual({ x: 400, y: 240 });
});

test.each([0, 1, 2, 3])("at %i quarter turns, a zoom keeps the point under the pointer", (quarterTurns) => {
  const before = { ...view, quarterTurns };
  const pointer = { x: 123, y: 321 };
  const after = zoomed(before, screen, pointer, 1.5);
  expect(after.scale).toBe(60);
  expect(project(after, screen, unproject(before, screen, pointer))).toEqual(near(pointer));
});

test("zooming at the limit does not drift", () => {
  const closest = { ...view, scale: 600 };
  expect(zoomed(closest, screen, { x: 0, y: 0 }, 2)).toEqual({ ...closest, centre: near(view.centre) });
});

test("a tall map fits larger on a turned screen", () => {
  const map = { x: 0, y: 0, width: 10, height: 20 };
  expect(fitted(view, screen, map, 20).scale).toBe(18);
  expect(rectInView(fitted({ ...view, quarterTurns: 1 }, screen, map, 0), screen)).toEqual(map);
});
