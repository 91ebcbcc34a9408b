import { isDeepStrictEqual } from "node:util";
import Papa from "papaparse";
import type { Game } from "../../rules/engine/game/game";
import type { Profile } from "../../rules/engine/records/character";
import { FORMULA } from "./cells";
import { type Column, nameColumn, profileColumns, sheetColumns } from "./columns";
import { readRoster } from "./read-roster";

/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = "\ufeff";

/** Holds only what the reader would take back. */
function cellOf(column: Column, profile: Profile): string | number {
  switch (column.kind) {
    case "flag":
      return column.get(profile) ? "yes" : "no";
    case "list": {
      const names = column.get(profile);
      return names ? names.filter((name) => column.options.includes(name)).join(", ") || "none" : "";
    }
    default:
      return column.get(profile) ?? "";
  }
}

/** `simplified` names those whose sheets would not read back the same, such as for a weapon of their own. */
export function writeRoster(game: Game, profiles: Profile[]): { text: string; simplified: string[] } {
  const inUse = profileColumns.filter((column) => profiles.some((each) => column.get(each) !== undefined));
  const columns = [nameColumn, ...sheetColumns(game), ...inUse];
  const table = Papa.unparse(
    {
      fields: columns.map(({ header }) => header),
      data: profiles.map((each) => columns.map((column) => cellOf(column, each))),
    },
    { escapeFormulae: FORMULA },
  );
  const readBack = readRoster(table, game).profiles;
  const asStored = (sheet: unknown) => JSON.parse(JSON.stringify(sheet ?? null));
  const simplified = profiles.filter(
    ({ sheet }, row) => !isDeepStrictEqual(asStored(sheet), asStored(readBack[row]?.sheet)),
  );
  return { text: `${BYTE_ORDER_MARK}${table}\r\n`, simplified: simplified.map(({ name }) => name) };
}
