import { expect, test } from "vitest";
import { actionsLeft } from "../../../engine/actions/offers";
import { mark, stage } from "../testing";
import { statBonus } from "./numbers";

const bonusOf = (fight, stat) => statBonus(fight.state, fight.get("A").character, stat);

test.each([
  ["feeble", "athletics", "reflex"],
  ["sluggish", "reflex", "fortitude"],
  ["drained", "fortitude", "will"],
  ["dizzy", "will", "athletics"],
])("%s 2 hinders %s, but not %s or HP", (condition, hindered, spared) => {
  const fight = mark(stage("A"), "A", condition, 2);
  expect([bonusOf(fight, hindered), bonusOf(fight, spared)]).toEqual([-2, 0]);
  expect(fight.get("A").status).toMatchObject({ hp: 30, maxHp: 30 });
});

test("fright hinders attacks and AC, and fades as each turn ends", () => {
  const fight = mark(stage("A r").turnOf("A"), "A", "frightened", 2);
  expect([fight.preview("A", "r").check.bonus, fight.preview("r", "A").check.difficulty]).toEqual([8, 16]);
  expect(fight.turnOf("r").preview("r", "A").check.difficulty).toBe(17);
});

test("slowed takes actions from every turn, and stunned only once", () => {
  const actionsInTwoTurns = (condition, value) => {
    const fight = mark(stage("A r").turnOf("r"), "A", condition, value);
    return [1, 2].map(() => actionsLeft(fight.turnOf("A").get("A")));
  };
  expect(actionsInTwoTurns("slowed", 1)).toEqual([2, 2]);
  expect(actionsInTwoTurns("stunned", 2)).toEqual([1, 3]);
});

test("the dazzled miss on a flat check below 5", () => {
  const fight = mark(stage("A r"), "A", "dazzled");
  expect(fight.attack("A", "r", { dice: [4] }).get("r").status.hp).toBe(30);
  expect(fight.attack("A", "r", { dice: [5, 10, 3] }).get("r").status.hp).toBe(27);
});

test("the prone have −2 to attack and AC until they stand", () => {
  const fight = mark(stage("A r"), "A", "prone");
  expect([fight.preview("A", "r").check.bonus, fight.preview("r", "A").check.difficulty]).toEqual([8, 16]);
  expect(fight.act("A", "stand").preview("A", "r").check.bonus).toBe(10);
});

test("a spell attack is hindered in the ability that it is rolled with", () => {
  const stunt = {
    name: "Ray",
    kind: "spell",
    activity: { aim: "foe", range: 30, steps: [{ kind: "attack" }] },
  };
  const bonusWhile = (condition) =>
    mark(stage("A . r"), "A", condition, 2).preview("A", "r", { action: "stunt", stunt }).check.bonus;
  expect(["dizzy", "sluggish"].map(bonusWhile)).toEqual([1, 3]);
});

test.each([
  ["frightened", "ability", 18],
  ["feeble", "ability", 20],
  ["frightened", "hazard", 20],
])("being %s 2 leaves the typed DC 20 of its %s at %i", (condition, kind, difficulty) => {
  const steps = [{ kind: "save", save: "will", difficulty: "20" }];
  const fight = mark(stage("A r"), "r", condition, 2);
  const features = [{ name: "Howl", kind, activity: { aim: "foe", steps } }];
  fight.edit((play) => play.put("characters", [{ ...fight.get("r").character, features }]));
  expect(fight.preview("r", "A", { action: "feature:Howl" }).check.difficulty).toBe(difficulty);
});
