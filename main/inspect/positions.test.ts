import { expect, test } from "vitest";
import { ruleOnPositions } from "./positions";

const tokens = [
  { id: "scout", side: "party", at: [0, 0] },
  { id: "raider", side: "foes", at: [3, 0], facing: [1, 0] },
];
const position = { grid: "square", attacker: "scout", target: "raider", tokens };
const ruleOn = (changes) => ruleOnPositions({ positions: [{ ...position, ...changes }] })[0];

test("a position gets every ruling", () => {
  expect(ruleOn({ barriers: [{ kind: "low", from: [3, -1], to: [3, 2] }] })).toEqual({
    distance: 15,
    inReach: false,
    cover: "partial",
    behind: true,
    flanks: false,
    flankHolds: false,
    inPath: [],
  });
});

test("on hexes, barrier ends are lattice points", () => {
  const coverFrom = (top) =>
    ruleOn({ grid: "hex", barriers: [{ kind: "low", from: [5, top], to: [5, 1] }] }).cover;
  expect([0, 0.125].map(coverFrom)).toEqual(["partial", "none"]);
});

test("a fault is named by its place", () => {
  expect(() => ruleOn({ grid: "round" })).toThrow("positions.0.grid");
  expect(() => ruleOn({ target: "ogre" })).toThrow("Position 1 has no token “ogre”");
});
