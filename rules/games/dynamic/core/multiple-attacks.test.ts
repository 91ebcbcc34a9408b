import { expect, test } from "vitest";
import { SWORD, stage } from "../testing";

function bonusesInATurn(traits) {
  const fight = stage("A r", { sheets: { A: { weapons: [{ ...SWORD, traits }] } } }).turnOf("A");
  return [1, 2, 3].map(() => {
    const { bonus } = fight.preview("A", "r").check;
    fight.attack("A", "r", { dice: [2] });
    return bonus;
  });
}

test("later attacks have −5 and −10, or −4 and −8 if agile", () => {
  expect(bonusesInATurn([])).toEqual([10, 5, 0]);
  expect(bonusesInATurn(["agile"])).toEqual([10, 6, 2]);
});

test("a Trip counts as an attack, and the penalty ends with the turn", () => {
  const fight = stage("A r")
    .turnOf("A")
    .act("A", "trip", "r", { dice: [9] });
  expect(fight.preview("A", "r").check.bonus).toBe(5);
  expect(fight.turnOf("r").preview("A", "r", { action: "reaction-strike" }).check.bonus).toBe(10);
});
