import { expect, test } from "vitest";
import { execute } from "../../commands/execute";
import { callsTotals } from "../../engine/core/called-totals";
import * as martial from "../martial/testing";
import { stage } from "./testing";

const command = { type: "act", actor: "A", action: "attack", target: "r", typedDice: true };
const table = () => stage("A r", { sheets: { r: { maxHp: 60 } } });

test("to a called total, only what the situation gives is added", () => {
  const { state } = table();
  const answers = [{ called: 22 }, { called: 9 }];
  const { events } = execute(state, { command: { ...command, adHoc: 2 }, answers });
  expect(JSON.stringify(events)).toContain("24 against");
  expect(events.find(({ damage }) => damage).damage.amount).toBe(9);
});

test.each([1, 30])("a total of %i, which the sheet cannot make, is taken as called", (called) => {
  const { events } = execute(table().state, { command, answers: [{ called: 31 }, { called }] });
  expect(events[0].result).toBe("hit");
  expect(events.find(({ damage }) => damage).damage.amount).toBe(called);
});

test("a d20 game calls totals and the 2d6 game its dice, until the GM says otherwise", () => {
  const swapped = (fight, to) => callsTotals(fight.run({ type: "editCampaign", callsTotals: to }).state);
  expect([callsTotals(table().state), callsTotals(martial.stage("A").state)]).toEqual([true, false]);
  expect([swapped(table(), false), swapped(martial.stage("A"), true)]).toEqual([false, true]);
});
