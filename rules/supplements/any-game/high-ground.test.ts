import { expect, test } from "vitest";
import { stage as stageDynamic } from "../../games/dynamic/testing";
import { stage as stageMartial } from "../../games/martial/testing";

test.each([stageMartial, stageDynamic])("only the higher attacker has the bonus", (stage) => {
  const fight = stage("A r", { rules: ["high-ground"] });
  const level = fight.preview("A", "r").check.bonus;
  fight.run({ type: "editTokens", tokens: ["A"], changes: { height: 5 } });
  expect(fight.preview("A", "r").check.bonus).toBe(level + 1);
  expect(fight.preview("r", "A").modifier("high-ground")).toBeUndefined();
});
