import { describe, expect, test } from "vitest";
import { damage, healing, mark, move } from "../martial/testing";
import { classic } from ".";
import { BOW, give, hpOf, postureOf, stage } from "./testing";

const OLD_SCHOOL = classic.presets.find(({ title }) => title === "Old school").rules;
const archer = { sheets: { A: { weapons: [BOW] } } };
const diceOf = (fight) => fight.preview("A", "r").check.dice;

describe("an attack", () => {
  const after = (dice, options?) => hpOf(stage("A r", options).attack("A", "r", { dice }), "r");

  test("hits when d20 + bonus meets the AC", () => {
    expect([after([9]), after([10, 4])]).toEqual([20, 13]);
  });

  test("always hits on a 20, with its dice twice, and always misses on a 1", () => {
    expect(after([20, 4, 5], { sheets: { r: { ac: 30 } } })).toBe(8);
    expect(after([1], { sheets: { r: { ac: 2 } } })).toBe(20);
  });

  test("has advantage or disadvantage, and any of each cancel", () => {
    const fight = stage("A r").run(mark("r", "restrained"));
    expect(fight.odds("A", "r").hit).toBeCloseTo(1 - 0.45 ** 2);
    expect(diceOf(fight.run(mark("r", "prone")).run(mark("A", "poisoned"))).count).toBe(1);
    expect(stage("A r").run(mark("A", "poisoned")).odds("A", "r").hit).toBeCloseTo(0.55 ** 2);
  });

  test("has disadvantage beyond normal range, and with a foe beside the shooter", () => {
    const counts = ["A . r", "A . . . r", "A r"].map((picture) => diceOf(stage(picture, archer)).count);
    expect(counts).toEqual([1, 2, 2]);
  });

  test("meets +2 AC behind a creature", () => {
    expect(stage("A B r", archer).preview("A", "r").check.difficulty).toBe(17);
  });

  test("may be one of several in an action", () => {
    const fight = stage("A r", { sheets: { A: { multiattack: 2 } } }).turnOf("A");
    const barredAfterMiss = () => fight.attack("A", "r", { dice: [2] }).offer("A", "attack").barred;
    expect([barredAfterMiss(), barredAfterMiss()]).toEqual([undefined, "A has no action left."]);
  });
});

describe("leaving a foe's reach", () => {
  test("offers its one reaction attack", () => {
    const fight = stage("r A B").turnOf("A");
    fight.run(move("A", 1, 3), { dice: [15, 4] });
    expect([fight.asked, hpOf(fight, "A")]).toEqual([["A is leaving the reach of r. Does r strike?"], 13]);
    fight.run(move("A", 1)).run(move("A", 1, 2), { force: true });
    expect(fight.asked).toHaveLength(1);
  });

  test("offers none after Disengage, or in the old school", () => {
    expect(stage("r A").turnOf("A").act("A", "disengage").run(move("A", 4)).asked).toEqual([]);
    expect(stage("r A", { rules: OLD_SCHOOL }).turnOf("A").run(move("A", 4)).asked).toEqual([]);
  });
});

describe("at 0 HP", () => {
  function afterSaves(...rolls) {
    const fight = stage("A r").run(damage("A", 20));
    for (const roll of rolls) fight.turnOf("A", { dice: [roll] });
    return fight;
  }

  test("a monster dies, and so does an old-school hero", () => {
    expect(postureOf(stage("r").run(damage("r", 20)), "r")).toBe("dead");
    expect(postureOf(stage("A", { rules: OLD_SCHOOL }).run(damage("A", 20)), "A")).toBe("dead");
  });

  test("three failed saves kill a hero, and a 1 counts twice", () => {
    expect(
      [
        [9, 9],
        [9, 9, 9],
        [1, 9],
      ].map((rolls) => postureOf(afterSaves(...rolls), "A")),
    ).toEqual(["down", "dead", "dead"]);
  });

  test("three saves make a hero stable, who rolls no more, and a 20 wakes at 1 HP", () => {
    expect(postureOf(afterSaves(10, 9, 10, 10).turnOf("A"), "A")).toBe("down");
    expect(hpOf(afterSaves(20), "A")).toBe(1);
  });

  test("damage is a failure, and healing wipes the slate", () => {
    expect(postureOf(afterSaves(9, 9).run(damage("A", 1)), "A")).toBe("dead");
    const healed = afterSaves(9, 9).run(healing("A", 1)).run(damage("A", 1));
    expect(postureOf(healed.turnOf("A", { dice: [9] }), "A")).toBe("down");
  });

  test("damage left over that equals max HP kills at once", () => {
    expect([39, 40].map((amount) => postureOf(stage("A").run(damage("A", amount)), "A"))).toEqual([
      "down",
      "dead",
    ]);
  });
});

test("a spell's save is against 8 + the caster's spell attack, as the sheet says", () => {
  const blast = {
    name: "Blast",
    kind: "spell",
    activity: { aim: "foe", steps: [{ kind: "save", works: [{ kind: "damage", amount: "4" }] }] },
  };
  const fight = give(stage("A r", { sheets: { A: { spellAttack: 5 } } }), "A", { features: [blast] });
  expect(fight.preview("A", "r", { action: "feature:Blast" }).check.difficulty).toBe(13);
});

test("a night restores all HP, and an old-school day restores one", () => {
  const rested = (options) =>
    hpOf(stage("A", options).run(damage("A", 9)).run({ type: "rest", days: 1 }), "A");
  expect([rested({}), rested({ rules: OLD_SCHOOL })]).toEqual([20, 12]);
});
