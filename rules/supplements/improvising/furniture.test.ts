import { expect, test } from "vitest";
import { armedWith, move, stage } from "../../games/martial/testing";

const beside = (kind, picture = "A . . . . . r") =>
  stage(picture, { rules: ["cover"], sheets: { r: armedWith("bow") } }).run({
    type: "stampProps",
    kind,
    at: [{ x: 1.5, y: 0.5 }],
  });
const propIn = ({ state }) => [...state.props.values()][0];

test("a push moves a table 5 ft with its cover, and only from beside it", () => {
  const fight = beside("table").act("A", "push-prop");
  expect([propIn(fight).at, fight.offer("A", "push-prop")]).toEqual([{ x: 2.5, y: 0.5 }, undefined]);
  expect(fight.run(move("A", 1)).preview("r", "A").applied("cover")).toBe(true);
});

test("nothing is pushed into someone, and a pillar not at all", () => {
  expect(() => beside("crate", "A . r").act("A", "push-prop")).toThrow("in the crate’s way");
  expect(beside("pillar").offer("A", "push-prop")).toBeUndefined();
});

test("a tipped table is a low wall to step in behind", () => {
  const fight = beside("table").act("A", "tip-prop").turnOf("A").run(move("A", 1));
  expect([fight.get("A").token.spent.feet, fight.preview("r", "A").applied("cover")]).toEqual([5, true]);
});

test("a tipped crate leaves difficult ground and no cover", () => {
  const fight = beside("crate").act("A", "tip-prop");
  expect([fight.preview("r", "A").applied("cover"), fight.offer("A", "tip-prop")]).toEqual([
    false,
    undefined,
  ]);
  expect(fight.turnOf("A").run(move("A", 1)).get("A").token.spent.feet).toBe(10);
});
