import { expect, test } from "vitest";
import { stage } from "../../games/classic/testing";
import { deedsOf, played, suggested } from "../testing";

const ROWS = 30;

function acrossTrench(height) {
  const points = [0, ROWS - 1].map((y) => ({ x: 1.5, y: y + 0.5 }));
  return stage("A . r").run({ type: "paintGround", points, width: 1, snap: true, height }).turnOf("A");
}

/** The spikes lie from the column beside A to the one beside r. */
function acrossSpikes(columns) {
  const fight = stage(`A ${". ".repeat(columns)}r`);
  const cells = Array.from({ length: columns * ROWS }, (_, index) => ({
    x: 1 + (index % columns),
    y: Math.floor(index / columns),
  }));
  const feature = { name: "Spikes", activity: { aim: "self", steps: [{ kind: "damage", amount: "1" }] } };
  const { encounter } = fight.get("A").token;
  const zone = { id: "spikes", encounter, name: "Spikes", look: "rough", cells, feature, touched: [] };
  return fight.edit((play) => play.put("zones", [{ ...zone, secret: false, prepared: true }])).turnOf("A");
}

test("fighters with nothing to throw climb through a pit that parts them", () => {
  expect(played(acrossTrench(-10)).result.ending).not.toBe("unfinished");
});

test("nobody jumps into a chasm that would half kill them", () => {
  expect(deedsOf(acrossTrench(-40))).not.toContain("move");
});

test("they wade into known harm that is too wide to cross in one turn", () => {
  expect(played(acrossSpikes(8)).result.ending).not.toBe("unfinished");
});

test.each([
  [10, true],
  [3, false],
])("with an Intelligence of %i, whether it opens a door is %s", (intelligence, opens) => {
  const barriers = [
    { kind: "door", door: "closed", from: { x: 2, y: 0 }, to: { x: 2, y: 1 } },
    { kind: "wall", from: { x: 2, y: 1 }, to: { x: 2, y: ROWS } },
  ];
  const { step } = suggested(stage("A . . r", { barriers, sheets: { r: { intelligence } } }));
  expect(step?.door !== undefined).toBe(opens);
});
