import { type Character, characterSchema } from "../../records/character";
import { type Row, type TableName, tableNames, tableSchemas } from "../../records/tables";
import type { Game } from "./game";

const FORMER_NAMES: Partial<Record<TableName, string>> = { knownGround: "clearings" };

/** The table that a file means by this name. None, if only a newer Riposte knows it. */
export function tableStoredAs(name: string): TableName | undefined {
  return tableNames.find((table) => table === name || FORMER_NAMES[table] === name);
}

/**
 * A row of any released format, as the app uses it today: checked, with its defaults filled in.
 * A row that is already up to date comes back equal. One that does not fit throws.
 */
export function upgradeRow(game: Game, table: TableName, stored: unknown): Row {
  if (table === "characters") return upgradeCharacter(game, stored);
  if (table === "editions") return upgradeEdition(game, stored);
  return tableSchemas[table].parse(stored);
}

function upgradeCharacter(game: Game, stored: unknown): Character {
  const read = characterSchema.parse(stored);
  const reshaped = game.upgradeCharacter?.(read) ?? read;
  const character = reshaped === read ? read : characterSchema.parse(reshaped);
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

function upgradeEdition(game: Game, stored: unknown): Row<"editions"> {
  const edition = tableSchemas.editions.parse(stored);
  const book = game.books.find(({ id }) => id === edition.id);
  return book ? { ...edition, entries: book.schema.parse(edition.entries) } : edition;
}
