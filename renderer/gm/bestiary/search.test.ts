import { expect, test } from "vitest";
import { searchFoes } from "./search";

const FOES = [
  { name: "Dire Wolf", kind: "beast", challenge: "1" },
  { name: "Wolf", kind: "beast", challenge: "1/4" },
  { name: "Wight", kind: "undead", challenge: "3" },
  { name: "Lich", kind: "undead", challenge: "21" },
  { name: "Guard 3", kind: "", challenge: "" },
];

test.each([
  ["wolf", "Wolf, Dire Wolf"],
  ["UNDEAD", "Wight, Lich"],
  ["cr 1", "Dire Wolf"],
  ["1/4", "Wolf"],
  ["cr0.25", "Wolf"],
  ["undead 1-5", "Wight"],
  ["17+", "Lich"],
  ["3", "Guard 3, Wight"],
  ["beast cr ", "Dire Wolf, Wolf"],
  ["dragon", ""],
])("“%s” finds %s", (search, names) => {
  const found = searchFoes(FOES, search, (foe) => foe);
  expect(found.map(({ name }) => name).join(", ")).toBe(names);
});
