import { expect, test } from "vitest";
import { turnsOf } from "../../../engine/fight/fight";
import { stage } from "../testing";

const orderOf = (fight) => turnsOf([...fight.state.fights.values()][0]).flatMap(({ tokens }) => tokens);

test("turns go by Perception, and foes win a tie", () => {
  const fight = stage("A B r", { sheets: { B: { totals: { perception: 5 } } } });
  expect(orderOf(fight.run({ type: "startFight" }, { dice: [12, 8, 12] }))).toEqual(["B", "r", "A"]);
});

test("the order holds from round to round", () => {
  const fight = stage("A r").run({ type: "startFight" }, { dice: [3, 12] });
  fight.run({ type: "nextTurn" }).run({ type: "nextTurn" });
  expect([...fight.state.fights.values()]).toMatchObject([{ round: 2, acting: ["r"] }]);
});
