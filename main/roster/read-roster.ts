import type { Game } from "../../rules/engine/game/game";
import type { Roster } from "../../rules/engine/protocol/paper";
import { type Profile, profile } from "../../rules/engine/records/character";
import { games } from "../../rules/games";
import { readTextFile } from "../text-file";
import { CellFault, readCell } from "./cells";
import { type Column, columnHeaded, columnsOf, nameColumn } from "./columns";
import { findHeader, type Header, isEntry, parseRows } from "./find-table";

const MOST_CHARACTERS = 5_000;
const MOST_FAULTS_NAMED = 3;
/** A roster is another game's when that game knows this many more of its headers. */
const CLEAR_LEAD = 2;

/** Where each column is in the file, in the order in which the game wants them set. */
function placesOf(columns: Column[], header: Header): [Column, number][] {
  const headed = header.cells.map((cell) => columnHeaded(columns, cell));
  const twice = headed.find((column, place) => column && headed.indexOf(column) !== place);
  if (twice) throw new Error(`Row ${header.row + 1} has two columns for ${twice.header}. Remove one.`);
  return columns
    .filter((column) => headed.includes(column))
    .map((column) => [column, headed.indexOf(column)]);
}

function readRow(game: Game, places: [Column, number][], cells: string[], row: number) {
  const character = profile({ name: "", sheet: game.blankSheet() });
  const faults: string[] = [];
  for (const [column, place] of places) {
    try {
      readCell(character, column, cells[place] ?? "");
    } catch (error) {
      if (!(error instanceof CellFault)) throw error;
      faults.push(`Row ${row}, column ${column.header}: ${error.message}`);
    }
    if (column === nameColumn && !cells[place]) faults.push(`Row ${row}, column Name: a name is needed.`);
  }
  const sheet = game.sheetSchema.safeParse(character.sheet);
  if (!sheet.success) faults.push(`Row ${row}: ${sheet.error.issues[0]?.message}`);
  return { character: { ...character, sheet: sheet.data ?? character.sheet }, faults };
}

function refuse(faults: string[]): never {
  const more = faults.length - MOST_FAULTS_NAMED;
  throw new Error(
    [...faults.slice(0, MOST_FAULTS_NAMED), ...(more > 0 ? [`And ${more} more.`] : [])].join(" "),
  );
}

/** Every character in the text, or an error that names the cells at fault. */
export function readRoster(text: string, game: Game): Roster {
  const columns = columnsOf(game);
  const header = findHeader(text, columns);
  if (!header) throw new Error("No row of headers has a Name column, which a roster needs.");
  const { rows, errors } = parseRows(text, header.separator);
  const [broken] = errors;
  if (broken)
    throw new Error(`Row ${(broken.row ?? 0) + 1} has a quotation mark that is not closed properly.`);

  const body = [...rows.entries()].filter(([index, cells]) => index > header.row && isEntry(cells, header));
  if (body.length === 0) throw new Error("There are no characters under the headers.");
  if (body.length > MOST_CHARACTERS) throw new Error(`A roster holds at most ${MOST_CHARACTERS} characters.`);

  const places = placesOf(columns, header);
  const profiles: Profile[] = [];
  const faults: string[] = [];
  for (const [index, cells] of body) {
    const stray = cells.slice(header.cells.length).find((cell) => cell !== "");
    if (stray) {
      faults.push(
        `Row ${index + 1} has more cells than there are headers. Put quotes round a cell that holds the separator.`,
      );
      continue;
    }
    const read = readRow(game, places, cells, index + 1);
    profiles.push(read.character);
    faults.push(...read.faults);
  }
  if (faults.length > 0) refuse(faults);
  const ignoredColumns = header.cells.filter((cell) => cell !== "" && !columnHeaded(columns, cell));
  return { profiles, ignoredColumns };
}

/** The expected game, unless the headers are clearly another's. */
function gameOf(text: string, expected: Game): Game {
  const known = (game: Game) => findHeader(text, columnsOf(game))?.known ?? 0;
  return games.find((game) => known(game) >= known(expected) + CLEAR_LEAD) ?? expected;
}

/** With a campaign's game, a roster for another is refused. Without one, the headers decide. */
export async function readRosterFile(file: string, campaignGame?: Game): Promise<Roster> {
  const text = await readTextFile(file, "Save it from the spreadsheet as “CSV UTF-8”.");
  const expected = campaignGame ?? games[0];
  if (!expected) throw new Error("This version of Riposte has no games.");
  const game = gameOf(text, expected);
  if (campaignGame && game !== campaignGame) {
    throw new Error(`These columns are for ${game.title}, and this campaign plays ${campaignGame.title}.`);
  }
  return readRoster(text, game);
}
