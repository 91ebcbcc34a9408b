import { expect, test } from "vitest";
import { sheetIn, stage } from "../testing";

const GENTLY = { switches: { "non-lethal": true } };

test("a non-lethal blow has −2, and knocks out where it would kill", () => {
  const fight = stage("A r", { sheets: { r: { hp: 3 } } });
  expect([{}, GENTLY].map((card) => fight.preview("A", "r", card).check.bonus)).toEqual([10, 8]);
  expect(fight.attack("A", "r", { ...GENTLY, dice: [10, 4] }).get("r").status.posture).toBe("down");
});

test("a foe can strike one too, and with impairment it costs no HP", () => {
  const fight = stage("A r", { rules: ["impairment"] });
  fight.attack("r", "A", { choices: { "non-lethal": "yes" }, dice: [10, 4] });
  expect([fight.get("A").status.hp, sheetIn(fight, "A").impairment]).toEqual([30, 4]);
});
