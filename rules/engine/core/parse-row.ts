import { z } from "zod";
import { getOrCreate } from "../../basics/get-or-create";
import { type Character, characterSchema } from "../../records/character";
import { type Change, type Row, type TableName, tableSchemas } from "../../records/tables";
import type { Game } from "./game";

/** A row checked, with its defaults filled in. One that does not fit throws. */
export function parseRow(game: Game, table: TableName, stored: unknown): Row {
  if (table === "characters") return withParsedSheet(game, characterSchema.parse(stored));
  if (table === "editions") return parseEdition(game, stored);
  return tableSchemas[table].parse(stored);
}

/** Throws if the new row does not fit. A field that is the very one of the old row was checked with that. */
export function checkChange(game: Game, { table, before, after }: Change): void {
  if (!after) return;
  const schema: z.ZodObject = tableSchemas[table];
  // An edition's entries are checked by its id, and a refinement reads several fields.
  if (!before || table === "editions" || schema.def.checks?.length) {
    parseRow(game, table, after);
    return;
  }
  const changed = Object.keys(schema.shape).filter(
    (key) => Reflect.get(before, key) !== Reflect.get(after, key),
  );
  const partial = getOrCreate(partialSchemas, `${table} ${changed}`, () =>
    z.object(Object.fromEntries(changed.map((key) => [key, schema.shape[key]]))),
  );
  partial.parse(after);
  if (table === "characters" && changed.includes("sheet")) withParsedSheet(game, after as Character);
}

const partialSchemas = new Map<string, z.ZodType>();

function withParsedSheet(game: Game, character: Character): Character {
  const sheet = game.sheetSchema.parse(character.sheet);
  // Nearly every field of a sheet has a default, which would quietly stand in for one whose name is garbled.
  const stray = strayField(character.sheet, sheet);
  if (stray)
    throw new Error(`${character.name}’s sheet has a field that the game does not know: “${stray}”.`);
  return { ...character, sheet };
}

/** The first field that parsing has dropped. HP is dropped on purpose when it is full. */
function strayField(stored: unknown, parsed: unknown): string | undefined {
  if (!(stored instanceof Object && parsed instanceof Object)) return undefined;
  for (const [key, value] of Object.entries(stored)) {
    if (value === undefined || key === "hp") continue;
    const stray = key in parsed ? strayField(value, Reflect.get(parsed, key)) : key;
    if (stray) return stray;
  }
  return undefined;
}

function parseEdition(game: Game, stored: unknown): Row<"editions"> {
  const edition = tableSchemas.editions.parse(stored);
  const book = game.books.find(({ id }) => id === edition.id);
  return book ? { ...edition, entries: book.schema.parse(edition.entries) } : edition;
}
