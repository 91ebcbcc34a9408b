import { MOST_CHARACTERS_AT_ONCE } from "../../rules/editing/characters";
import type { Game } from "../../rules/engine/core/game";
import type { Roster } from "../../rules/protocol/paper";
import { converted, isAbility, remarkOnScale, scaleOf, scaleOfCells } from "./abilities";
import { type Column, columnsOf, keyOf, placeOfNames, placesOf } from "./columns";
import { DETAILS } from "./details";
import { findHeader, type Header, isEntry, parseRows } from "./find-table";
import { type Row, withoutHeadings } from "./headings";
import { type Entry, type Fault, readRow } from "./read-row";

const MOST_FAULTS_NAMED = 3;
/** A long list is not refused over a column that is unreadable in up to this share of its rows. */
const ODD_ROWS = 1 / 20;

export const TOO_LONG = `A roster holds at most ${MOST_CHARACTERS_AT_ONCE.toLocaleString("en-US")} characters, one to a row from the top.`;

function refuse(faults: string[]): never {
  const more = faults.length - MOST_FAULTS_NAMED;
  throw new Error(
    [...faults.slice(0, MOST_FAULTS_NAMED), ...(more > 0 ? [`And ${more} more.`] : [])].join(" "),
  );
}

function rowsUnder(header: Header, text: string): Row[] {
  const { rows, brokenRow, isCut } = parseRows(text, header.separator, MOST_CHARACTERS_AT_ONCE * 2);
  if (isCut) throw new Error(TOO_LONG);
  if (brokenRow) throw new Error(`Row ${brokenRow} has a quotation mark that is not closed properly.`);
  const body = rows.flatMap((cells, index) =>
    index > header.row && isEntry(cells, header) ? [{ number: index + 1, cells }] : [],
  );
  if (body.length === 0) throw new Error("There are no characters under the headers.");
  if (body.length > MOST_CHARACTERS_AT_ONCE) throw new Error(TOO_LONG);
  const overlong = body.filter(({ cells }) => cells.slice(header.cells.length).some((cell) => cell !== ""));
  const advice = "Put quotes round a cell that holds the separator.";
  if (overlong.length > 0)
    refuse(overlong.map(({ number }) => `Row ${number} has more cells than there are headers. ${advice}`));
  return body;
}

/** Rows with details come from an export, so their abilities are as the sheet holds them. */
function abilitiesIn(rows: Row[], header: Header, columns: Column[]) {
  const held = columns.map(scaleOf).find((scale) => scale !== undefined);
  if (!held) return { remarks: [], cellFor: (_column: Column, cell: string) => cell };
  const cells = rows.flatMap((row) => row.cells.filter((_, place) => isAbility(header.cells[place] ?? "")));
  const given = scaleOfCells(cells, held);
  return {
    remarks: remarkOnScale(given, held),
    cellFor: (column: Column, cell: string) =>
      given && given !== held && scaleOf(column) ? converted(cell, held) : cell,
  };
}

/** Throws unless each fault is one of the few in its column. */
function checkFaults(faults: Fault[], rows: number): void {
  const byColumn = Map.groupBy(faults, ({ column }) => column);
  const grave = faults.filter(
    ({ column }) => !column || (byColumn.get(column)?.length ?? 0) > rows * ODD_ROWS,
  );
  if (grave.length > 0) refuse(grave.map(({ message }) => message));
}

/** Every character in the text, or an error that names the cells at fault. */
export function readRoster(text: string, game: Game): Roster {
  const columns = columnsOf(game);
  const header = findHeader(text, columns);
  if (!header) throw new Error("No row of headers has a Name column, which a roster needs.");
  const { rows, doubts } = withoutHeadings(rowsUnder(header, text), placeOfNames(header.cells));
  const places = placesOf(columns, header.cells, header.row + 1);
  const detailsAt = header.cells.findIndex((cell) => keyOf(cell) === keyOf(DETAILS));
  const taken = new Set([...places.values(), detailsAt]);
  const unused = [...header.cells.entries()].filter(([place]) => !taken.has(place));
  const typedRows = rows.filter(({ cells }) => !cells[detailsAt]);
  const abilities = abilitiesIn(typedRows, header, [...places.keys()]);

  const titles = header.cells;

  function entryOf({ number, cells }: Row): Entry {
    const details = cells[detailsAt] ?? "";
    return {
      row: number,
      details,
      cells: [...places].map(([column, place]) => {
        const cell = cells[place] ?? "";
        return [column, details ? cell : abilities.cellFor(column, cell)];
      }),
      others: cells.flatMap((cell, place) => {
        const title = titles[place];
        return cell && !taken.has(place) ? `${title && `${title}: `}${cell}` : [];
      }),
    };
  }

  const read = rows.map((row) => readRow(game, entryOf(row)));
  checkFaults(
    read.flatMap(({ faults }) => faults),
    rows.length,
  );
  const inUse = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, place) => (cell ? place : []))));
  const headless = unused.filter(([place, title]) => !title && inUse.has(place));
  return {
    profiles: read.map(({ profile }) => profile),
    ignoredColumns: unused.map(([, title]) => title).filter((title) => title !== ""),
    remarks: [
      ...abilities.remarks,
      ...headless.map(([place]) => `Column ${place + 1} has no header, so its cells are in the GM notes.`),
    ],
    guesses: [
      ...doubts,
      ...read.flatMap(({ guesses, faults }) => [
        ...guesses,
        ...faults.map(({ message }) => `${message} It was left out.`),
      ]),
    ],
  };
}
