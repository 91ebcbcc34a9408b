import { expect, test } from "vitest";
import { harm, mark, stage } from "../testing";
import { gradeOf } from "./condition-list";

const grade = (fight, id) => gradeOf(fight.get("A").character, id);

test("at 0 HP a monster dies, and a hero falls dying and drops the sword", () => {
  const fight = harm(harm(stage("A r"), "r", 30), "A", 30);
  expect([fight.get("r").status.posture, fight.get("A").status.posture]).toEqual(["dead", "down"]);
  expect([grade(fight, "dying"), fight.has("A", "prone"), fight.has("A", "dropped")]).toEqual([
    1,
    true,
    true,
  ]);
});

test("a critical starts at dying 2, and wounded adds to it", () => {
  const fight = mark(harm(stage("A r"), "A", 29), "A", "wounded", 1);
  expect(grade(fight.attack("r", "A", { dice: [18, 1] }), "dying")).toBe(3);
  expect(harm(fight, "A", 1).get("A").status.posture).toBe("dead");
});

test.each([
  [20, 0],
  [12, 1],
  [11, 3],
])("a recovery check of %i takes dying 2 to %i", (die, dying) => {
  const fight = harm(harm(stage("A r"), "A", 30), "A", 1);
  expect(grade(fight.turnOf("A", { dice: [die] }), "dying")).toBe(dying);
});

test("a critically failed recovery check at dying 2 is death", () => {
  const fight = harm(harm(stage("A r"), "A", 30), "A", 1);
  expect(fight.turnOf("A", { dice: [2] }).get("A").status.posture).toBe("dead");
});

test("healing ends dying and leaves the hero wounded", () => {
  const fight = harm(stage("A"), "A", 30).run({ type: "heal", tokens: ["A"], amount: 3 });
  expect([grade(fight, "dying"), grade(fight, "wounded"), fight.get("A").status.posture]).toEqual([
    0,
    1,
    "prone",
  ]);
});
