import { expect, test } from "vitest";
import { isIcon } from "../../basics/icon-paths";
import { RESERVED_KEYS } from "../../engine/core/action";
import { martial } from ".";
import { heroes } from "./stock";
import { EVERYTHING, stage } from "./testing";

const actions = martial.rules.flatMap((rule) => rule.actions ?? []);
const everyone = [...heroes(), ...martial.stockFoes()];

function repeated(items) {
  return items.filter((item, index) => items.indexOf(item) !== index);
}

test("every icon that the rules or the stock characters name exists", () => {
  const sources = import.meta.glob(["./**/*.ts", "../../supplements/**/*.ts", "!**/*.test.ts"], {
    query: "?raw",
    import: "default",
    eager: true,
  });
  const named = [
    ...Object.values(sources)
      .join("")
      .matchAll(/icon: "(.+?)"/g),
  ].map(([, name]) => name);
  expect(named.length).toBeGreaterThan(40);
  expect(named.filter((name) => !isIcon(name))).toEqual([]);
});

test("actions have keys of their own, and ids do not repeat", () => {
  expect(repeated([...actions.flatMap(({ key }) => key ?? []), ...RESERVED_KEYS])).toEqual([]);
  expect(repeated(actions.map(({ id }) => id))).toEqual([]);
  expect(
    repeated(martial.rules.flatMap(({ id, settings = [] }) => [id, ...settings.map((each) => each.id)])),
  ).toEqual([]);
});

test("every rule lives in a file of its own name, with a test beside it", () => {
  const files = Object.keys(import.meta.glob(["./*.ts", "../../supplements/**/*.ts"]));
  const names = martial.rules.map(({ id }) => (id === "specials" ? "features" : id));
  const wanted = names.flatMap((id) => [`/${id}.ts`, `/${id}.test.ts`]);
  expect(wanted.filter((name) => !files.some((file) => file.endsWith(name)))).toEqual([]);
});

test("stock sheets come through the schema unchanged, also by way of JSON", () => {
  for (const { sheet } of everyone)
    expect(martial.sheetSchema.parse(JSON.parse(JSON.stringify(sheet)))).toEqual(sheet);
});

test("the editor and the printed sheet show only the rules in use", () => {
  const shown = (rules) => {
    const fight = stage("A", { rules, sheets: { A: heroes()[3].sheet } });
    const { tables } = martial.summarise(fight.state, fight.get("A").character);
    return [
      martial.sheetForm(fight.state).map(({ title }) => title),
      tables.map(({ title }) => title),
      tables[0].rows[0],
    ];
  };
  expect(shown([])).toEqual([
    ["Stats", "Health", "Defense and speed", "Weapons"],
    ["Weapons"],
    ["Staff", "+0", "1d6", "5 ft"],
  ]);
  expect(shown(EVERYTHING)).toEqual([
    ["Stats", "Health", "Defense and speed", "Weapons", "Resistances", "Injuries"],
    ["Weapons", "Injuries"],
    ["Staff", "+0", "1d6", "5 ft", "", "Bludgeoning"],
  ]);
});

test("the roster’s columns read back what they write", () => {
  for (const { sheet } of everyone) {
    const copy = martial.blankSheet();
    for (const column of martial.rosterColumns) column.set(copy, column.get(sheet));
    expect(copy).toEqual({ ...sheet, resistances: [], armorBlunts: [] });
  }
});
