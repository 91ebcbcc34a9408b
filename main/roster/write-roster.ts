import Papa from "papaparse";
import type { Game } from "../../rules/engine/core/game";
import type { Item } from "../../rules/engine/forms/form-values";
import { FORMAT } from "../../rules/migrations";
import { type Profile, profile, profileSchema } from "../../rules/records/character";
import { cellOf, FORMULA } from "./cells";
import { nameColumn, profileColumns, sheetColumns } from "./columns";
import { DETAILS, patchBetween } from "./details";
import { readRoster } from "./read-roster";

/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = "\ufeff";
const NO_DETAILS = JSON.stringify({ format: FORMAT });

const hasPicture = ({ portrait }: Profile) => "picture" in portrait;

/** A picture lives in its campaign's file, so it stays behind. */
function asStored(character: Profile): Item {
  const { portrait } = hasPicture(character) ? profile({ name: "", sheet: {} }) : character;
  return JSON.parse(JSON.stringify(profileSchema.parse({ ...character, portrait })));
}

/** `simplified` names those whose portrait is a picture, which is all that a roster cannot hold. */
export function writeRoster(game: Game, profiles: Profile[]): { text: string; simplified: string[] } {
  const inUse = profileColumns.filter((column) => profiles.some((each) => column.get(each) !== undefined));
  const columns = [nameColumn, ...sheetColumns(game), ...inUse];
  const tableWith = (detailsOf: (each: Profile, row: number) => string) =>
    Papa.unparse(
      {
        fields: [...columns.map(({ header }) => header), DETAILS],
        data: profiles.map((each, row) => [
          ...columns.map((column) => cellOf(column, each)),
          detailsOf(each, row),
        ]),
      },
      { escapeFormulae: FORMULA },
    );
  const plain = readRoster(
    tableWith(() => NO_DETAILS),
    game,
  ).profiles;
  const table = tableWith((each, row) =>
    JSON.stringify({ format: FORMAT, ...patchBetween(asStored(plain[row] ?? each), asStored(each)) }),
  );
  return {
    text: `${BYTE_ORDER_MARK}${table}\r\n`,
    simplified: profiles.filter(hasPicture).map(({ name }) => name),
  };
}
