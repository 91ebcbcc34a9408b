import { expect, test } from "vitest";
import { move, stage, switchOff } from "../../../games/martial/testing";

const onTurn = () => stage("r A", { rules: ["all-out-defense"] }).turnOf("A");

test("+2 Defense lasts until the next turn, or until the rule is switched off", () => {
  const defending = () => onTurn().act("A", "defend").turnOf("r");
  const fights = [defending(), defending().turnOf("A"), defending().run(switchOff("all-out-defense"))];
  expect(fights.map((fight) => fight.preview("r", "A").check.difficulty)).toEqual([11, 9, 9]);
});

test("it allows a step, before or after, and no more", () => {
  expect(() => onTurn().run(move("A", 2)).act("A", "defend").run(move("A", 3))).toThrow("5 ft at most");
  expect(onTurn().run(move("A", 3)).offer("A", "defend").barred).toBe(
    "That allows only a 5-ft step, and A has moved 10 ft.",
  );
});
