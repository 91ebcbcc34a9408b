import { describe, expect, test } from "vitest";
import { execute } from "../../commands/execute";
import { combatantOf } from "../../engine/core/combatant";
import { sheetOf } from "../../supplements/martial-realism/sheet";
import { armedWith, damage, EVERYTHING, healing, mark, stage } from "./testing";

const rules = EVERYTHING;
const soft = { "killing-blow.soft": true };
const flankedFromBehind = () => stage("A r B", { rules, facing: { r: { x: 1, y: 0 } } });
const CRITICAL_EIGHT = [6, 6, 2, 3, 2];

test("a flank from behind turns a 6 into a hit that staggers and wounds", () => {
  const fight = flankedFromBehind().attack("A", "r", { dice: [3, 3, 3, 4, 5] });
  expect(fight.log).toEqual([
    "A hits r with the sword: 9 against Defense 9.",
    "r takes 4 damage, and has 4 of 8 HP.",
    "r is wounded.",
    "r is staggered: Constitution 9 against 10.",
  ]);
  expect(fight.has("r", "staggered")).toBe(true);
  expect(fight.asked).toEqual([]);
});

describe("a critical hit for 8", () => {
  test("kills a raider", () => {
    expect(stage("A r", { rules }).attack("A", "r", { dice: CRITICAL_EIGHT }).get("r").status.posture).toBe(
      "dead",
    );
  });

  test("can be survived under the soft setting, with a lowered maximum", () => {
    const fight = stage("A r", { rules, settings: soft }).attack("A", "r", {
      dice: [...CRITICAL_EIGHT, 5, 5],
    });
    expect(fight.get("r").status).toMatchObject({ posture: "down", hp: 0, maxHp: 6 });
  });

  test("but 11 damage from 3 HP allows no roll", () => {
    const fight = stage("A r", { rules, settings: soft, sheets: { r: { hp: 3 } } }).run(damage("r", 11));
    expect(fight.get("r").status.posture).toBe("dead");
  });

  test("to a leg leaves the raider alive, and offers an injury", () => {
    const fight = stage("A r", { rules }).attack("A", "r", {
      choices: { location: "leg" },
      dice: CRITICAL_EIGHT,
    });
    expect(fight.get("r").status).toMatchObject({ posture: "down", hp: 0 });
    expect(fight.asked).toEqual(["r dropped to 0 HP. Is there an injury?"]);
    expect(sheetOf(fight.get("r")).injuries).toEqual([{ name: "Leg injury", penalty: 0, halfSpeed: true }]);
  });
});

test("a sneak attack with critical dice 1 and 1 does 9", () => {
  const fight = stage("A r", { rules })
    .run(mark("r", "unaware"))
    .attack("A", "r", { dice: [1, 1] });
  expect(fight.log).toContain("r takes 9 damage, and has 0 of 8 HP.");
});

test("a light weapon’s 1 does 2, and a heavy spear at 5 ft does 1d3 + Strength", () => {
  const fight = stage("A r B", { rules, sheets: { A: armedWith("shortsword"), B: armedWith("pike") } });
  expect(fight.attack("A", "r", { dice: [4, 4, 1] }).get("r").status.hp).toBe(6);
  expect(fight.preview("B", "r").notes).toEqual(["Damage 1d3+1"]);
});

test("aim tops out at +3, and adds to range, a prone target and cover", () => {
  const fight = stage(`A ${". ".repeat(13)}r`, {
    rules,
    sheets: { A: armedWith("bow") },
    barriers: [{ kind: "low", from: { x: 14, y: 0 }, to: { x: 14, y: 1 } }],
  }).act("r", "drop-prone");
  for (const aimed of [1, 2, 3, 3]) {
    const card = fight.turnOf("A").act("A", "aim", "r").preview("A", "r");
    expect(["attack:Aim", "range", "prone-target", "cover"].map((id) => card.modifier(id).value)).toEqual([
      aimed,
      -1,
      -1,
      2,
    ]);
    expect(card.check).toMatchObject({ bonus: 1 + aimed - 2, difficulty: 11 });
  }
});

test("after two knockouts, four days in bed restore the maximum and two more end the injuries", () => {
  const fight = stage("A r", { rules, sheets: { A: { hp: 1 } } });
  fight.run(damage("A", 1)).run(healing("A", 1)).run(damage("A", 1));
  const afterBedRest = (days) => {
    const fighter = fight.run({ type: "rest", days, kinds: { A: "bed-rest" } }).get("A");
    return [fighter.status.hp, fighter.status.maxHp, sheetOf(fighter).injuries.length];
  };
  expect(fight.get("A").status.maxHp).toBe(8);
  expect([3, 1, 1, 1].map(afterBedRest)).toEqual([
    [6, 8, 2],
    [8, 12, 2],
    [10, 12, 2],
    [12, 12, 0],
  ]);
});

describe("the countdown", () => {
  test("holds a roll between 1 and 6", () => {
    const fight = stage("A r", { rules, sheets: { A: { agility: 2 }, r: { agility: -1 } } });
    fight.run({ type: "startFight" }, { dice: [6, 1] });
    expect(fight.log).toEqual(["Round 1", "A acts on 6.", "r acts on 1."]);
  });

  test("lets two on one count knock each other out", () => {
    const fight = stage("A r", { rules, sheets: { A: { hp: 2 }, r: { hp: 2 } } });
    fight.run({ type: "startFight" }, { dice: [3, 4] });
    fight.attack("A", "r", { dice: [5, 5, 2] }).run({ type: "nextTurn" });
    fight.attack("r", "A", { dice: [5, 5, 2] }).run({ type: "nextTurn" }, { dice: [1, 1] });
    expect(["A", "r"].map((each) => fight.get(each).status.posture)).toEqual(["down", "down"]);
  });
});

describe("the odds against an unhurt raider", () => {
  const allOut = { choices: { "all-out": "yes" } };

  test("are exact", () => {
    const plain = stage("A r", { rules }).odds("A", "r");
    expect(plain.hit).toBeCloseTo(15 / 36, 12);
    expect(plain.kill).toBeCloseTo(196 / 7776, 12);
    expect(flankedFromBehind().odds("A", "r").hit).toBeCloseTo(26 / 36, 12);
    const reckless = flankedFromBehind().odds("A", "r", allOut);
    expect(reckless.hit).toBeCloseTo(21 / 36, 12);
    expect(reckless.kill).toBeCloseTo(16401 / 46656, 12);
  });

  test("agree with 3,000 attacks rolled by the app", () => {
    const command = { type: "act", actor: "A", action: "attack", target: "r", ...allOut };
    let { state } = flankedFromBehind();
    const tries = 3_000;
    const counts = { hit: 0, kill: 0 };
    for (let each = 0; each < tries; each++) {
      const outcome = execute(state, { command, answers: [{ choice: "none" }] });
      if (outcome.events[0].result !== "miss") counts.hit += 1;
      if (combatantOf(outcome.state, "r").status.posture === "dead") counts.kill += 1;
      state = { ...state, counters: outcome.state.counters };
    }
    // Three standard deviations come to 0.027.
    expect(Math.abs(counts.hit / tries - 21 / 36)).toBeLessThan(0.027);
    expect(Math.abs(counts.kill / tries - 16401 / 46656)).toBeLessThan(0.027);
  });
});
