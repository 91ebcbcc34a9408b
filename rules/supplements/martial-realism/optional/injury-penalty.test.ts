import { expect, test } from "vitest";
import { damage, healing, stage, switchOff } from "../../../games/martial/testing";
import { sheetOf } from "../sheet";

const rules = ["injury-penalty"];
const injured = (...injuries) => stage("A r", { rules, sheets: { A: { hp: 9, injuries } } });
const hand = { name: "Hand injury", penalty: -2 };
const leg = { name: "Leg injury", halfSpeed: true };

test.each([
  ["an ordinary hit", [4, 4, 5], []],
  ["a 6 on the die", [4, 4, 6], ["r took a 6 on the damage die. Is there an injury?"]],
  ["a critical hit", [6, 6, 1, 1, 1], ["r took a critical hit. Is there an injury?"]],
])("what the GM is asked after %s", (_, faces, asked) => {
  expect(stage("A r", { rules }).attack("A", "r", { dice: faces }).asked).toEqual(asked);
});

test("the GM picks the part when the blow named none, or no injury at all", () => {
  const after = (pick) =>
    sheetOf(
      stage("r", { rules })
        .run(damage("r", 8), { picks: [pick] })
        .get("r"),
    ).injuries;
  expect(after("arm")).toEqual([{ name: "Arm injury", penalty: -2, halfSpeed: false }]);
  expect(after("none")).toEqual([]);
});

test("injuries do not stack with each other", () => {
  const fight = injured({ name: "Head injury", penalty: -1 }, hand, leg, leg);
  expect(fight.preview("A", "r").check.bonus).toBe(-1);
  expect(fight.get("A").status.speed).toBe(15);
});

test("they end at full HP, or with the rule", () => {
  const left = (command) => sheetOf(injured(hand).run(command).get("A")).injuries.length;
  expect([healing("A", 2), healing("A", 3), switchOff("injury-penalty")].map(left)).toEqual([1, 0, 0]);
});
