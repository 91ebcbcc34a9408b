import { expect, test } from "vitest";
import { z } from "zod";
import { review, withEdit } from "./edits";

const schema = z.object({
  hp: z.int(),
  weapons: z.array(z.object({ name: z.string().min(1), bonus: z.int() })),
});
const saved = { hp: 8, weapons: [{ name: "Axe", bonus: 0 }] };
const edit = (key, value) => ({ path: key.split("."), value });

test("a bad value is shown, and holds up no other edit", () => {
  const { shown, valid, issues } = review(saved, [edit("hp", "lots"), edit("weapons.0.bonus", 2)], schema);
  expect(shown).toEqual({ hp: "lots", weapons: [{ name: "Axe", bonus: 2 }] });
  expect(valid).toEqual({ hp: 8, weapons: [{ name: "Axe", bonus: 2 }] });
  expect(issues.map(({ path }) => path)).toEqual([["hp"]]);
});

test("a new item fits once it is filled in", () => {
  const added = edit("weapons", [...saved.weapons, { name: "", bonus: 0 }]);
  expect(review(saved, [added], schema).valid).toEqual(saved);
  expect(review(saved, [added, edit("weapons.1.name", "Bow")], schema).valid.weapons).toHaveLength(2);
});

test("an edit inside a list that does not fit never lands on another item", () => {
  const replaced = edit("weapons", [{ name: "", bonus: 0 }]);
  expect(review(saved, [replaced, edit("weapons.0.bonus", 3)], schema).valid).toEqual(saved);
});

test("changing a list drops the earlier edits inside it", () => {
  const edits = withEdit([edit("hp", 9), edit("weapons.0.name", "")], edit("weapons", []));
  expect(edits).toEqual([edit("hp", 9), edit("weapons", [])]);
});
