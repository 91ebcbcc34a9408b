import { expect, test } from "vitest";
import { stockFeatures } from "../../../games/martial/stock";
import { move, stage } from "../../../games/martial/testing";

const features = stockFeatures().filter(({ name }) => ["Ember bolt", "Knit flesh"].includes(name));

const onTurn = (rules = ["cast-spell", "max-hp-penalty"]) =>
  stage("A . . . r\nB", { rules, sheets: { A: { willpower: 3 }, B: { hp: 2, maxHpLost: 2 } } })
    .run({ type: "editCharacter", character: "A", changes: { features } })
    .turnOf("A");

test("a spell attacks with Willpower and its own dice", () => {
  expect(onTurn().act("A", "feature:Ember bolt", "r", { dice: [3, 3, 4] }).log).toEqual([
    "A hits r with ember bolt: 9 against Defense 9.",
    "r takes 4 damage, and has 4 of 8 HP.",
  ]);
});

test("only a step is allowed, before or after", () => {
  expect(() => onTurn().run(move("A", 2)).act("A", "feature:Ember bolt", "r")).toThrow("only a 5-ft step");
  const fight = onTurn().act("A", "feature:Ember bolt", "r", { dice: [1, 2] });
  expect(() => fight.run(move("A", 2))).toThrow("Casting");
});

test("switched off, spells remain and lose only that limit", () => {
  const fight = onTurn([]).run(move("A", 2));
  fight.act("A", "feature:Ember bolt", "r", { dice: [3, 3, 4] }).run(move("A", 0));
  expect(fight.get("r").status.hp).toBe(4);
});

test("a healing spell is magical healing, within its range", () => {
  const { status } = onTurn()
    .act("A", "feature:Knit flesh", "B", { dice: [4] })
    .get("B");
  expect(status).toMatchObject({ hp: 6, maxHp: 12 });
  expect(() => onTurn().act("A", "feature:Knit flesh", "r")).toThrow("out of range");
});
