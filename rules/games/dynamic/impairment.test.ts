import { expect, test } from "vitest";
import { harm, SWORD, stage } from "./testing";

const rules = ["impairment"];
const health = (fight, letter = "A") => {
  const { hp, floor, posture } = fight.get(letter).status;
  return { hp, floor, awake: posture === "standing" || posture === "prone" };
};
const heal = (fight, amount, kind, ...picks) =>
  fight.run({ type: "heal", tokens: ["A"], amount, kind }, { picks });
const battered = (options) => harm(harm(stage("A", { rules, ...options }), "A", 10), "A", 10, "mental");

test("a hero is awake with HP equal to impairment, and below it unconscious but not dying", () => {
  const fight = harm(stage("A B", { rules }), "A", 15, "subdual");
  expect(health(fight)).toEqual({ hp: 30, floor: 15, awake: true });
  expect(health(harm(fight, "A", 15, "bludgeoning"))).toEqual({ hp: 15, floor: 15, awake: true });
  expect(health(harm(fight, "A", 1, "bludgeoning"))).toEqual({ hp: 14, floor: 15, awake: false });
  expect(["dying", "prone", "dropped"].map((id) => fight.has("A", id))).toEqual([false, true, true]);
  fight.act("B", "treat-wounds", "A", { dice: [15, 1, 1] });
  expect(health(fight)).toEqual({ hp: 16, floor: 15, awake: true });
});

test("a night's rest heals HP and impairment alike, even at full HP", () => {
  const fight = battered({ sheets: { A: { level: 3, abilities: { endurance: 2 } } } });
  expect(health(fight.run({ type: "rest", days: 1 }))).toMatchObject({ hp: 26, floor: 4 });
  expect(health(heal(fight, 9, "potion"))).toMatchObject({ hp: 30, floor: 4 });
  expect(health(fight.run({ type: "rest", days: 1 }))).toMatchObject({ hp: 30, floor: 0 });
});

test("healing energy goes wholly where the player says", () => {
  expect(health(heal(battered(), 14, "positive", "hp"))).toMatchObject({ hp: 30, floor: 10 });
  expect(health(heal(battered(), 14, "positive", "impairment"))).toMatchObject({ hp: 20, floor: 0 });
});

test("a monster so beaten is alive", () => {
  expect(harm(stage("r", { rules }), "r", 31, "mental").get("r").status.posture).toBe("down");
});

test("mixed damage is split by type", () => {
  const holy = { ...SWORD, extraDamage: "1d6", extraType: "alignment" };
  const fight = stage("A r", { rules, sheets: { A: { weapons: [holy] } } }).attack("A", "r", {
    dice: [10, 4, 6],
  });
  expect(health(fight, "r")).toMatchObject({ hp: 26, floor: 6 });
});

test("the list of types is a setting", () => {
  const fight = harm(battered({ settings: { "impairment.types": ["cold"] } }), "A", 3, "cold");
  expect(health(fight)).toMatchObject({ hp: 10, floor: 3 });
});

test("switched off, these types cost HP, and subdual spares only as the last blow", () => {
  const fight = battered().run({ type: "switchRule", rule: "impairment", on: false });
  expect(health(harm(fight, "A", 5, "mental"))).toMatchObject({ hp: 15, floor: 0 });
  const after = (first, last) => harm(harm(stage("r"), "r", 29, first), "r", 1, last).get("r").status.posture;
  expect([after("slashing", "subdual"), after("subdual", "slashing")]).toEqual(["down", "dead"]);
});
