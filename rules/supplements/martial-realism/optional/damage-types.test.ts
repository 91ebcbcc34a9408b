import { expect, test } from "vitest";
import { armedWith, damage, stage, switchOff } from "../../../games/martial/testing";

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

test("the card calls a blow halved or doubled only where it will be", () => {
  const notes = (location) =>
    against(
      {
        resistances: [
          { effect: "resistant", type: "cutting", location: "body" },
          { effect: "vulnerable", type: "piercing", location: "head" },
        ],
      },
      ["hit-locations"],
    )
      .preview("A", "r", { choices: { location } })
      .choices.find(({ id }) => id === "damage-type")
      .options.map(({ note }) => note);
  expect(notes("body")).toEqual(["Halved", undefined, "Pommel, 1d3"]);
  expect(notes("head")).toEqual([undefined, "Doubled", "Pommel, 1d3"]);
});

test("a pommel does improvised damage, and a mace its own", () => {
  const blunt = { choices: { "damage-type": "bludgeoning" } };
  expect(against({ resistances }).preview("A", "r", blunt).notes).toEqual(["Damage 1d3+1"]);
  const maced = stage("A r", {
    rules: ["damage-types"],
    sheets: { A: armedWith("mace"), r: { resistances } },
  });
  expect(maced.preview("A", "r", blunt).notes).toEqual(["Damage 1d6+1"]);
});
