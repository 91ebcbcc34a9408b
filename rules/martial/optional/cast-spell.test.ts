import { expect, test } from "vitest";
import { SPELLS } from "../../../assets/martial/spells";
import { spellSchema } from "../sheet";
import { move, stage } from "../testing";

const caster = { willpower: 3, spells: [SPELLS.emberBolt, SPELLS.knitFlesh] };
const onTurn = () =>
  stage("A . . . r\nB", {
    rules: ["cast-spell", "max-hp-penalty"],
    sheets: { A: caster, B: { hp: 2, maxHpLost: 2 } },
  }).turnOf("A");

test("a spell attacks with Willpower and its own dice, and a click on a far foe picks it", () => {
  expect(onTurn().attack("A", "r", { dice: [3, 3, 4] }).log).toEqual([
    "A hits r with ember bolt: 9 against Defense 9.",
    "r takes 4 damage, and has 4 of 8 HP.",
  ]);
});

test("only a step is allowed, before or after", () => {
  expect(() => onTurn().run(move("A", 2)).attack("A", "r")).toThrow("only a 5-ft step");
  expect(() =>
    onTurn()
      .act("A", "cast", "r", { dice: [1, 2] })
      .run(move("A", 2)),
  ).toThrow("Casting");
});

test("a healing spell is magical healing, within its range", () => {
  expect(
    onTurn()
      .act("A", "cast-healing", "B", { dice: [4] })
      .get("B").status,
  ).toMatchObject({ hp: 6, maxHp: 12 });
  expect(() => onTurn().act("A", "cast-healing", "r")).toThrow("out of reach");
});

test("those without spells are not offered it, and bad dice are refused", () => {
  expect(onTurn().offer("B", "cast")).toBeUndefined();
  expect(() => spellSchema.parse({ name: "Fizzle", dice: "lots" })).toThrow("Write dice like");
});
