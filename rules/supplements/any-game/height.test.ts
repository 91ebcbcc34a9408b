import { expect, test } from "vitest";
import { boardOf } from "../../engine/fight/board";
import { move, stage } from "../../games/martial/testing";
import { findPath } from "../../geometry";
import { campaignOf } from "../../records/lookup";

/** Paints a column of cells, from the top of the map down to a row. */
function raise(fight, x, height, lastRow = 29) {
  const points = [0, lastRow].map((y) => ({ x: x + 0.5, y: y + 0.5 }));
  return fight.run({ type: "paintGround", points, width: 1, snap: true, height });
}

const pathOf = (fight, to, feet) =>
  findPath(boardOf(fight.state, campaignOf(fight.state).encounter), fight.get("A").figure, to, feet);

test.each([
  [5, 10],
  [10, 25],
  [-5, 5],
])("a step on to ground at %i ft costs %i ft", (height, feet) => {
  expect(pathOf(raise(stage("A"), 1, height), { x: 1, y: 0 }).feet).toBe(feet);
});

test("a path goes round a pit, and into it only when it ends there", () => {
  const fight = raise(stage("A"), 2, -20, 1);
  expect(pathOf(fight, { x: 4, y: 0 }).cells).toContainEqual({ x: 2, y: 2 });
  expect(pathOf(fight, { x: 4, y: 0 }).fall).toBeUndefined();
  expect(pathOf(fight, { x: 2, y: 0 })).toMatchObject({
    feet: 10,
    fall: 20,
    cells: [0, 1, 2].map((x) => ({ x, y: 0 })),
  });
});

test("no path crosses a chasm, but a flier's does", () => {
  const fight = raise(stage("A"), 2, -20);
  expect(pathOf(fight, { x: 4, y: 0 })).toBeUndefined();
  fight.run({ type: "editTokens", tokens: ["A"], changes: { height: 5 } });
  expect(pathOf(fight, { x: 4, y: 0 })).toMatchObject({ feet: 20 });
});

test("whoever steps over an edge falls", () => {
  const fight = raise(stage("A"), 1, -20).run(move("A", 1), { dice: [2, 3] });
  expect(fight.log).toContain("A falls 20 ft.");
  expect(fight.get("A").status.hp).toBe(7);
});

test("the card of a shove tells of the fall, by the falling rule in use", () => {
  const notes = (rules) =>
    raise(stage("A r", { rules }), 2, -30).preview("A", "r", {
      action: "grapple",
      choices: { hold: "shove" },
    }).notes;
  expect(notes(["grappling"])).toEqual(["Over the edge: r falls 30 ft, 3d6"]);
  expect(notes(["grappling", "exponential-falling"])).toEqual(["Over the edge: r falls 30 ft, 6d6"]);
});

test("a feature's push tells of the fall, and ends at the foot of the edge", () => {
  const feature = {
    name: "Gust",
    kind: "stunt",
    activity: { aim: "foe", steps: [{ kind: "push", feet: 20 }] },
  };
  const fight = raise(stage("A r"), 3, -10);
  expect(fight.preview("A", "r", { action: "stunt", stunt: feature }).notes).toContain(
    "Over the edge: r falls 10 ft, 1d6",
  );
  fight.act("A", "stunt", "r", { stunt: feature, dice: [4] });
  expect(fight.get("r").token.at).toEqual({ x: 3, y: 0 });
  expect(fight.log).toContain("r falls 10 ft.");
});

test("a flier who goes down falls", () => {
  const fight = stage("A").run({ type: "editTokens", tokens: ["A"], changes: { height: 10 } });
  fight.run({ type: "damage", tokens: ["A"], amount: 12 }, { dice: [1] });
  expect(fight.get("A").token.height).toBe(0);
});

test("a path goes round known harm if the move allows, and never round a secret", () => {
  const feature = { name: "Fire", activity: { aim: "foe", steps: [{ kind: "damage", amount: "1" }] } };
  const cells = [0, 1, 2].map((y) => ({ x: 1, y }));
  const crosses = (secret, feet) => {
    const fight = stage("A").run({
      type: "prepareZone",
      zone: { name: "Fire", look: "fire", secret, feature },
      cells,
    });
    return pathOf(fight, { x: 2, y: 0 }, feet).cells.length === 3;
  };
  expect([crosses(false, 60), crosses(false, 10), crosses(true, 60)]).toEqual([false, true, true]);
});
