import { expect, test } from "vitest";
import { stage } from "../../games/martial/testing";

function hpAfterFall(height, count, rules) {
  const fight = stage("A", { rules, sheets: { A: { maxHp: 99 } } }).run({
    type: "editTokens",
    tokens: ["A"],
    changes: { height },
  });
  const { status, token } = fight
    .run({ type: "drop", tokens: ["A"] }, { dice: new Array(count).fill(1) })
    .get("A");
  expect([token.height, status.posture]).toEqual([0, count > 0 ? "prone" : "standing"]);
  return status.hp;
}

test.each([
  [5, 0],
  [10, 1],
  [20, 3],
  [25, 3],
  [30, 6],
  [40, 10],
  [50, 15],
  [60, 21],
])("%i ft does %id6", (height, count) => {
  expect(hpAfterFall(height, count, ["exponential-falling"])).toBe(99 - count);
});

test("without the rule it is 1d6 for each 10 ft", () => {
  expect(hpAfterFall(50, 5, [])).toBe(94);
});
