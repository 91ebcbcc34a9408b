import { expect, test } from "vitest";
import { turnOrderOf } from "../../engine/fight/fight";
import { stage } from "../../games/martial/testing";

const acting = ({ state }) => state.fights.get("encounter-1").acting;
const waiting = () =>
  stage("A B C r s", { rules: ["declaration-turns"] })
    .run({ type: "setSeating", seating: ["C", "gm", "A", "B"] })
    .run({ type: "startFight" });

test("nobody is up until someone speaks", () => {
  expect(acting(waiting())).toEqual([]);
  expect(() => waiting().run({ type: "nextTurn" })).toThrow("Say who speaks first.");
});

test("turns go clockwise from the first speaker, with all the foes on the GM’s seat", () => {
  const fight = waiting().run({ type: "speakFirst", seat: "B" });
  const order = [acting(fight), ...Array.from({ length: 5 }, () => acting(fight.run({ type: "nextTurn" })))];
  expect(order).toEqual([["B"], ["C"], ["r", "s"], ["s"], ["A"], ["B"]]);
});

test("a skipped seat loses its turn", () => {
  const fight = waiting().run({ type: "speakFirst", seat: "gm" }).run({ type: "nextTurn", skip: true });
  expect(acting(fight)).toEqual(["A"]);
  expect(fight.offer("s", "attack").barred).toBe("It is not s’s turn.");
});

test("the grace is ten seconds", () => {
  const { state } = waiting();
  expect(turnOrderOf(state).graceSeconds(state)).toBe(10);
});

test("another turn order can take over in mid-fight", () => {
  const fight = waiting().run({ type: "speakFirst", seat: "A" });
  expect(
    acting(fight.run({ type: "switchRule", rule: "side-based-turns", on: true }, { dice: [1, 6] })),
  ).toEqual(["r", "s"]);
});
