import { expect, test } from "vitest";
import { harm, stage } from "../testing";

test.each([
  [2, 22],
  [-1, 16],
])("two nights at level 3 and Endurance %i take 10 HP to %i", (endurance, hp) => {
  const fight = harm(stage("A", { sheets: { A: { level: 3, abilities: { endurance } } } }), "A", 20);
  expect(fight.run({ type: "rest", days: 2 }).get("A").status.hp).toBe(hp);
});
