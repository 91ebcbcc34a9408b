import { expect, test } from "vitest";
import { mark, stage } from "../testing";

const moveTo = (x) => ({ type: "move", token: "A", to: { x, y: 0 } });
const spent = (fight) => fight.get("A").token.spent.actions;

test("each Stride takes an action, however many legs it is dragged in", () => {
  const fight = stage("A").turnOf("A");
  expect([2, 5, 6, 15].map((x) => spent(fight.run(moveTo(x))))).toEqual([1, 1, 2, 3]);
  expect(() => fight.run(moveTo(16))).toThrow();
});

test("what is left of a Stride is lost at the next action", () => {
  const fight = stage("A . r")
    .turnOf("A")
    .run(moveTo(1))
    .attack("A", "r", { dice: [2] });
  expect(spent(fight.run(moveTo(0)))).toBe(3);
});

test("the prone crawl 5 ft for each action", () => {
  expect(spent(mark(stage("A").turnOf("A"), "A", "prone").run(moveTo(2)))).toBe(2);
});

test("Sudden Charge pays for two Strides and a Strike", () => {
  const fight = stage(`A ${". ".repeat(10)}r`)
    .turnOf("A")
    .act("A", "sudden-charge")
    .run(moveTo(10));
  fight.attack("A", "r", { dice: [10, 4] });
  expect([spent(fight), fight.get("r").status.hp]).toEqual([2, 26]);
});

test("a free action does not cost a charge its Strike", () => {
  const fight = stage("A r", { rules: ["ready-bonus"] })
    .turnOf("A")
    .act("A", "sudden-charge");
  expect(fight.act("A", "ready").offer("A", "strike").cost).toBe(0);
});

const using = (fight, step, target?) =>
  fight.act("A", "stunt", target, {
    stunt: { name: "Stunt", activity: { aim: target ? "foe" : "self", steps: [step] } },
  });

test("movement that a feature gives takes no Stride", () => {
  const fight = using(stage("A").turnOf("A"), { kind: "move", amount: "15" });
  expect([3, 4].map((x) => spent(fight.run(moveTo(x))))).toEqual([1, 2]);
});

test("no feature makes someone walk who is held fast", () => {
  const fight = mark(stage("A r").turnOf("A"), "r", "immobilized");
  expect(using(fight, { kind: "walk", way: "away" }, "r").get("r").token.at).toEqual({ x: 1, y: 0 });
  using(mark(fight, "A", "immobilized"), { kind: "move", amount: "15" });
  expect(() => fight.run({ ...moveTo(0), to: { x: 0, y: 1 } })).toThrow("no movement");
});

test("a walk that is forced in one’s own turn takes a Stride", () => {
  const triggers = [{ event: "turn-start", steps: [{ kind: "walk", way: "away", on: "self" }] }];
  const fight = using(stage("A r").turnOf("A"), { kind: "condition", name: "Routed", triggers }, "r");
  expect(fight.turnOf("r").get("r").token.spent).toMatchObject({ actions: 1, feet: 25 });
});

test("whoever falls prone loses the rest of a Stride", () => {
  const fight = mark(stage("A").turnOf("A").run(moveTo(1)), "A", "prone");
  expect(spent(fight.run(moveTo(3)))).toBe(3);
});

test("the ready bonus is for its bearer’s own roll, and not for the DC of a roll against it", () => {
  const fight = stage("A r", { rules: ["ready-bonus"] }).turnOf("A");
  const figures = () => [
    fight.preview("A", "r").check.bonus,
    fight.preview("r", "A", { action: "contest" }).check.difficulty,
  ];
  expect(figures()).toEqual([10, 10]);
  fight.act("A", "ready");
  expect(figures()).toEqual([11, 10]);
});
