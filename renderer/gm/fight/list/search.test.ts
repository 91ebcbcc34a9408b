import { expect, test } from "vitest";
import { search } from "./search";

const ENTRIES = [
  { title: "Healing potion", group: "Features", keywords: "drink use item" },
  { title: "Use an item", group: "Actions" },
  { title: "Mass healing", group: "Features" },
  { title: "New stunt", group: "Stunts", fallback: true },
].map((entry) => ({ ...entry, run() {} }));

test.each([
  ["drink", ["Healing potion"]],
  ["drink heal", ["Healing potion"]],
  ["drink the potion", ["Healing potion"]],
  ["item", ["Use an item", "Healing potion"]],
  ["HEAL", ["Healing potion", "Mass healing"]],
  ["swing from the rafters", []],
])("“%s” finds titles first, then other words, then what takes any text", (typed, titles) => {
  expect(search(ENTRIES, typed).map(({ title }) => title)).toEqual([...titles, "New stunt"]);
});
