import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { dynamic } from "../../games/dynamic";
import { stage } from "../../games/martial/testing";
import { tableSchemas } from "../../records/tables";
import { checkChange, parseRow } from "./parse-row";

const { state } = stage("A r");
const hero = state.characters.get("A");

test("a new field takes one line of schema, and its default reaches an old row", () => {
  const { tokens } = tableSchemas;
  onTestFinished(() => void Object.assign(tableSchemas, { tokens }));
  tableSchemas.tokens = tokens.extend({ aura: z.int().default(3), tag: z.string().optional() });
  const old = state.tokens.get("A");
  expect(parseRow(state.game, "tokens", old)).toEqual({ ...old, aura: 3 });
  expect(parseRow(state.game, "tokens", { ...old, tag: "red" }).tag).toBe("red");
});

test("a sheet gets its defaults, and a row of today comes back equal", () => {
  expect(parseRow(state.game, "characters", { ...hero, sheet: {} }).sheet).toMatchObject({ speed: 30 });
  expect(parseRow(state.game, "characters", hero)).toEqual(hero);
});

test("a sheet or a book that does not fit its game is caught", () => {
  expect(() => parseRow(state.game, "characters", { ...hero, sheet: { weapons: 3 } })).toThrow("weapons");
  expect(() => parseRow(dynamic, "editions", { id: "techniques", entries: [{}] })).toThrow("name");
});

test("a default never stands in for a field whose name is garbled", () => {
  const withSheet = (sheet) => () => parseRow(state.game, "characters", { ...hero, sheet });
  expect(withSheet({ weapkns: [] })).toThrow("weapkns");
  expect(withSheet({ weapons: [{ name: "Axe", weighu: "heavy" }] })).toThrow("weighu");
  expect(withSheet({ hp: 8, maxHp: 8 })).not.toThrow();
});

test("a change is checked only in the fields that are new", () => {
  const before = { ...hero, notes: 3 };
  const check = (parts) => () =>
    checkChange(state.game, { table: "characters", id: "A", before, after: { ...before, ...parts } });
  expect(check({ name: "Ada" })).not.toThrow();
  expect(check({ notes: 4 })).toThrow("notes");
  expect(check({ name: undefined })).toThrow("name");
  expect(check({ sheet: { weapkns: [] } })).toThrow("weapkns");
});
