import { expect, test } from "vitest";
import { damage, stage, switchOff } from "../testing";

const resistances = [
  { effect: "resistant", type: "cutting" },
  { effect: "vulnerable", type: "bludgeoning", location: "head" },
];
const against = (sheet, rules = []) =>
  stage("A r", { rules: ["damage-types", ...rules], sheets: { r: sheet } });
const hpAfter = (fight, choices) =>
  fight.attack("A", "r", { choices, adHoc: 9, dice: [4, 4, 2] }).get("r").status.hp;

test("resistance halves, rounding down, and the card picks a type that gets past it", () => {
  expect(hpAfter(against({ resistances }), { "damage-type": "cutting" })).toBe(7);
  expect(hpAfter(against({ resistances }), {})).toBe(5);
});

test("a weak spot doubles only there, after armor has blunted the blow", () => {
  const mailed = () => against({ resistances, armorBlunts: ["cutting"] }, ["hit-locations"]);
  expect(hpAfter(mailed(), { "damage-type": "cutting" })).toBe(5);
  expect(hpAfter(mailed(), { "damage-type": "cutting", location: "head" })).toBe(2);
});

test("thresholds go by what is left", () => {
  expect(
    against({ resistances }, ["killing-blow"])
      .run(damage("r", 14, "cutting"))
      .get("r").status.hp,
  ).toBe(1);
});

test("the choice is offered only where it matters, and resistances are idle with the rule off", () => {
  expect(
    against({})
      .preview("A", "r")
      .choices.map(({ id }) => id),
  ).toEqual(["weapon"]);
  expect(hpAfter(against({ resistances }).run(switchOff("damage-types")), {})).toBe(5);
});
