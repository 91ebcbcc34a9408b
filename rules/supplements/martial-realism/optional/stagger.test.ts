import { expect, test } from "vitest";
import { damage, stage } from "../../../games/martial/testing";

const rules = ["stagger"];

test("half of max HP calls for a roll, and failing it loses exactly one turn", () => {
  const fight = stage("A r", { rules }).run(damage("r", 4), { dice: [4, 5] });
  expect(fight.turnOf("r").offer("r", "attack").barred).toBe("It is not r’s turn.");
  expect(fight.turnOf("r").offer("r", "attack").barred).toBeUndefined();
});

test("the difficulty rises with damage above 10", () => {
  const fight = stage("A", { rules }).run(damage("A", 11), { dice: [5, 5] });
  expect(fight.log.at(-1)).toBe("A shrugs off the blow: Constitution 11 against 11.");
});

test.each([3, 8])("%i damage to a raider calls for no roll", (amount) => {
  expect(stage("r", { rules }).run(damage("r", amount)).has("r", "staggered")).toBe(false);
});
