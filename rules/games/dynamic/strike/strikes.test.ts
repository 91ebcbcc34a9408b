import { expect, test } from "vitest";
import { stage } from "../testing";

test("a turn has room for three Strikes", () => {
  const fight = stage("A r").turnOf("A");
  for (const die of [2, 3, 4]) fight.attack("A", "r", { dice: [die] });
  expect(() => fight.attack("A", "r")).toThrow(/action/);
});

test("there is one reaction between turns", () => {
  const fight = stage("A r")
    .turnOf("r")
    .act("A", "reaction-strike", "r", { dice: [10, 4] });
  expect(fight.get("r").status.hp).toBe(26);
  expect(fight.offer("A", "reaction-strike").barred).toBe("A has used this round’s reaction.");
  expect(fight.turnOf("A").turnOf("r").offer("A", "reaction-strike").barred).toBeUndefined();
});
