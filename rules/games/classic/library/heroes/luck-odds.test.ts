import { expect, test } from "vitest";
import { give, stage } from "../../testing";
import { hero } from "./testing";

function oddsFor(line) {
  const { sheet, features } = hero(line);
  return give(stage("A r"), "A", { sheet, features }).turnOf("A").odds("A", "r");
}

test("a halfling's odds are exact, and count the reroll of a 1", () => {
  const [lucky, plain] = [oddsFor("halfling rogue 5"), oddsFor("elf rogue 5")];
  expect(lucky.isSampled).toBe(false);
  expect(lucky.hit).toBeCloseTo(plain.hit * (1 + 1 / 20), 10);
});
