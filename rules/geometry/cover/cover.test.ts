import { expect, test } from "vitest";
import { cover } from "..";
import { barrier, boardWith, figure } from "../testing/boards";

const [archer, target] = [figure("A", 0, 0), figure("r", 4, 0)];
const behind = (...barriers) => cover(boardWith([archer, target], { barriers }), archer, target);

test("a wall gives full cover, and says where the shot meets it", () => {
  const wall = barrier("wall", 3, -2, 3, 2);
  expect(behind(wall)).toEqual({
    degree: "full",
    line: { from: { x: 0.5, y: 0.5 }, to: { x: 4.5, y: 0.5 } },
    sources: [{ kind: "barrier", barrier: wall, at: { x: 3, y: 0.5 } }],
  });
});

test("the end of a wall gives partial cover", () => {
  expect(behind(barrier("wall", 3, -2, 3, 0.5)).degree).toBe("partial");
});

test.each([
  ["closed", "full"],
  ["locked", "full"],
  ["secret", "full"],
  ["open", "none"],
])("a door that is %s gives %s", (door, degree) => {
  expect(behind({ ...barrier("door", 3, -2, 3, 2), door }).degree).toBe(degree);
});

test("a fence covers from the midpoint on", () => {
  expect(behind(barrier("low", 2.5, -2, 2.5, 2)).degree).toBe("partial");
  expect(behind(barrier("low", 2.4, -2, 2.4, 2)).degree).toBe("none");
});

test("a creature covers only while it stands", () => {
  const shield = figure("s", 2, 0);
  expect(cover(boardWith([archer, target, shield]), archer, target).sources).toEqual([
    { kind: "creature", figure: shield, at: { x: 2.5, y: 0.5 } },
  ]);
  expect(cover(boardWith([archer, target, { ...shield, posture: "prone" }]), archer, target).degree).toBe(
    "none",
  );
});

test("grazing covers only on both sides", () => {
  const far = figure("r", 3, 3);
  const [left, right] = [figure("s", 1, 0), figure("t", 2, 3)];
  expect(cover(boardWith([archer, far, left]), archer, far).degree).toBe("none");
  expect(cover(boardWith([archer, far, left, right]), archer, far).sources).toHaveLength(2);
});

test("the attacker gets the best pair of cells", () => {
  const ogre = figure("o", 4, 0, { size: 2 });
  const ruling = cover(boardWith([archer, ogre], { barriers: [barrier("wall", 4, -2, 4, 1)] }), archer, ogre);
  expect([ruling.degree, ruling.line.to]).toEqual(["none", { x: 4.5, y: 1.5 }]);
});
