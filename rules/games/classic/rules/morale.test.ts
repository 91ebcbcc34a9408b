import { expect, test } from "vitest";
import { FIFTH, stage } from "../testing";

/** Whether r is routed as its turn starts, on a 12, once s has fallen. */
function breaksAfter(maxHp) {
  const fight = stage("r A s", { rules: [...FIFTH, "morale"], sheets: { r: { maxHp: 100 }, s: { maxHp } } });
  fight.turnOf("A").run({ type: "damage", tokens: ["s"], amount: maxHp - 1 });
  fight.attack("A", "s", { dice: [19], otherDice: 1 });
  return fight.run({ type: "nextTurn" }, { otherDice: 6 }).has("r", "routed");
}

test("a foe may break at the fall of its like, but not at a minion's", () => {
  expect([breaksAfter(40), breaksAfter(10)]).toEqual([true, false]);
});
