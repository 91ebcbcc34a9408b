import { expect, test } from "vitest";
import { BOW, harm, SWORD, stage } from "../testing";

test.each([
  ["a sword", SWORD, 2, "Damage 1d8+2 slashing"],
  ["a finesse sword", { ...SWORD, traits: ["finesse"] }, 4, "Damage 1d8+2 slashing"],
  ["a bow", BOW, 4, "Damage 1d6 piercing"],
  ["a propulsive bow", { ...BOW, traits: ["propulsive"] }, 4, "Damage 1d6+1 piercing"],
])("with Strength +2 and Agility +4, %s has the right bonus and damage", (_, weapon, bonus, damage) => {
  const A = { abilities: { strength: 2, agility: 4 }, weapons: [{ ...weapon, total: undefined }] };
  const { check, notes } = stage("A r", { sheets: { A } }).preview("A", "r", { choices: { weapon: "0" } });
  expect([check.bonus, notes[0]]).toEqual([bonus, damage]);
});

test("a dropped weapon leaves a fist until it is picked up", () => {
  const fight = harm(stage("A r"), "A", 30).run({ type: "heal", tokens: ["A"], amount: 5 });
  expect(fight.preview("A", "r").notes[0]).toBe("Damage 1d4 bludgeoning");
  expect(fight.act("A", "pick-up").preview("A", "r").notes[0]).toBe("Damage 1d8 slashing");
});
