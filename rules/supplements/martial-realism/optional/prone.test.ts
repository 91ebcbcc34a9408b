import { expect, test } from "vitest";
import { armedWith, move, stage } from "../../../games/martial/testing";

const rules = ["prone"];

test.each([
  ["sword", 1, -1],
  ["bow", -1, undefined],
  ["crossbow", -1, 1],
])("a %s is at %i against the prone, and at %s while prone", (weapon, against, own) => {
  const fight = stage("A r", { rules, sheets: { A: armedWith(weapon) } })
    .act("A", "drop-prone")
    .act("r", "drop-prone");
  const card = fight.preview("A", "r");
  expect([card.modifier("prone-target").value, card.modifier("prone")?.value]).toEqual([against, own]);
});

test("dropping is free, and standing leaves the action but only a step", () => {
  const fight = stage("r A", { rules }).turnOf("A").act("A", "drop-prone").act("A", "stand-up");
  expect(fight.offer("A", "attack").barred).toBeUndefined();
  expect(() => fight.run(move("A", 3))).toThrow("Just stood up");
});

test("the prone crawl, and cannot stand after more than a step", () => {
  const fight = stage("A", { rules }).turnOf("A").act("A", "drop-prone");
  expect(() => fight.run(move("A", 4))).toThrow("15 ft left");
  expect(() => fight.run(move("A", 2)).act("A", "stand-up")).toThrow("only a 5-ft step");
});
