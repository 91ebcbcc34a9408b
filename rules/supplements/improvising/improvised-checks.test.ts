import { expect, test } from "vitest";
import { execute } from "../../commands/execute";
import { damage, stage } from "../../games/martial/testing";

const choices = { stat: "agility", difficulty: "9" };

test("a check has odds, counts wounds, and needs no turn", () => {
  const fight = stage("A r", { rules: ["wounded"] }).turnOf("r");
  expect(fight.odds("A", undefined, { action: "check", choices }).hit).toBeCloseTo(15 / 36);
  fight.run(damage("A", 6)).act("A", "check", undefined, { choices, dice: [4, 4] });
  expect(fight.log.at(-1)).toBe("A fails Agility: 8 against 9.");
});

test("it may take the action", () => {
  const fight = stage("A r").turnOf("A");
  fight.act("A", "check", undefined, { choices: { ...choices, spends: "yes" }, dice: [4, 4] });
  expect(fight.offer("A", "attack").barred).toContain("no action left");
});

test("a group's real dice are asked for in one form", () => {
  const { state } = stage("A B C").run({ type: "setDice", side: "party", typed: true });
  const command = { type: "act", actor: "A", action: "check", group: ["B", "C"], choices };
  expect(execute(state, { command }).question.group.rolls.map(({ token }) => token)).toEqual(["A", "B", "C"]);
});

test("a secret one is marked so in every event", () => {
  const command = { type: "act", actor: "A", action: "check", group: ["B"], choices: { secret: "yes" } };
  expect(execute(stage("A B").state, { command }).events.map(({ secret }) => secret)).toEqual([true, true]);
});

test("a contest is against 9 and the opponent's stat", () => {
  const settings = { action: "contest", choices: { stat: "agility", against: "strength" } };
  expect(stage("A r").preview("A", "r", settings).check).toMatchObject({ bonus: 1, difficulty: 10 });
});

test("a difficulty that is no number is objected to", () => {
  const { objection } = stage("A").preview("A", undefined, {
    action: "check",
    choices: { difficulty: "hard" },
  });
  expect(objection).toBe("Difficulty must be a whole number below 100.");
});
