import { expect, test } from "vitest";
import { martial } from "../../../games/martial";
import { sheetSchema } from "../../../games/martial/sheet";
import { damage, healing, stage } from "../../../games/martial/testing";
import { hpOf } from "../sheet";

test("HP stays between 0 and the maximum", () => {
  const fight = stage("A");
  expect(fight.run(damage("A", 50)).get("A").status.hp).toBe(0);
  expect(fight.run(healing("A", 50)).get("A").status.hp).toBe(12);
});

test.each([
  [7, 1],
  [8, 0],
  [15, 0],
  [16, 1],
])("a maximum of %i gets %i remarks", (maxHp, remarks) => {
  const fight = stage("A", { sheets: { A: { maxHp } } });
  expect(martial.summarise(fight.state, fight.get("A").character).remarks).toHaveLength(remarks);
});

test("a new maximum takes an unhurt character’s HP with it, and caps a hurt one’s", () => {
  expect(hpOf(sheetSchema.parse({ ...martial.blankSheet(), maxHp: 14 }))).toBe(14);
  expect(hpOf(sheetSchema.parse({ hp: 9, maxHp: 8 }))).toBe(8);
});

test("lowering the maximum and raising it again heals nothing", () => {
  const edited = (sheet, maxHp, ...later) =>
    maxHp ? edited(sheetSchema.parse({ ...sheet, maxHp }), ...later) : sheet;
  expect(hpOf(edited({ hp: 5 }, 12, 1, 5, 12))).toBe(5);
  expect(edited({ hp: 5, maxHpLost: 4 }, 12, 1, 12)).toMatchObject({ hp: 5, maxHpLost: 4 });
  expect(hpOf(edited({}, 12, 1, 15))).toBe(15);
});
