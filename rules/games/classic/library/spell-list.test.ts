import { expect, test } from "vitest";
import { spellListing, spellNamed, spellsOfClass, stockSpells } from "./spell-list";

test("every stock spell is a sound feature that can be cast", () => {
  expect(stockSpells()).toHaveLength(319);
  expect(stockSpells().filter(({ activity, triggers }) => !activity && !triggers)).toEqual([]);
});

test.each([
  ["fire bolt", "Fire Bolt"],
  ["HUNTER’S MARK", "Hunter's Mark"],
  ["Blindness / Deafness", "Blindness/Deafness"],
  ["Orla's Hideous Laughter", "Hideous Laughter"],
  ["Orla’s Hand", "Arcane Hand"],
  ["Hand", undefined],
])("%s names %s", (typed, name) => {
  expect(spellNamed(typed)?.name).toBe(name);
});

test("a class has its own list, lowest level first", () => {
  const names = spellsOfClass("Paladin").map(({ name }) => name);
  expect(names[0]).toBe("Bless");
  expect(names).not.toContain("Fireball");
  expect(spellListing("Alarm")).toMatchObject({ school: "abjuration", ritual: true });
});
