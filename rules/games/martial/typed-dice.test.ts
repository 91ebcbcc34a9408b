import { expect, test } from "vitest";
import { execute } from "../../commands/execute";
import { firstRollOf } from "../../commands/first-roll";
import { stage } from "./testing";

const realDice = () =>
  stage("A r s")
    .run({ type: "setDice", side: "foes", typed: true })
    .run({ type: "setDice", side: "neutral", typed: true });

test("dice typed as an amount are rolled once for all", () => {
  const table = stage("A r s").run({ type: "damage", tokens: ["r", "s"], amount: "1d6+1" }, { dice: [2] });
  expect(table.log).toContain("1d6+1 damage comes to 3.");
  expect(["r", "s"].map((id) => table.get(id).status.maxHp - table.get(id).status.hp)).toEqual([3, 3]);
});

test("an amount that cannot be read is refused", () => {
  const command = { type: "damage", tokens: ["r"], amount: "1d6 fire" } as const;
  expect(execute(stage("A r").state, { command })).toMatchObject({ kind: "refused" });
});

test("the app makes a free roll, whoever rolls real dice, and a secret one has nothing for the TV", () => {
  const roll = (secret) =>
    execute(realDice().state, { command: { type: "roll", formula: "3d1+2", secret } }).events;
  expect(roll(false)).toMatchObject([{ text: "A roll of 3d1+2 comes to 5.", headline: "3d1+2: 5" }]);
  expect(roll(true)).toMatchObject([{ text: "A secret roll of 3d1+2 comes to 5.", secret: true }]);
});

test("a command's first roll is known before it is sent", () => {
  const { state } = stage("A r");
  const attack = { type: "act", actor: "A", action: "attack", target: "r" } as const;
  expect(firstRollOf(state, attack)).toMatchObject({ count: 2, sides: 6, side: "party" });
  expect(firstRollOf(state, { type: "act", actor: "A", action: "drop-prone" })).toBeUndefined();
});
