import type { Game } from "../../rules/engine/core/game";
import { type Profile, profile } from "../../rules/records/character";
import { CellFault, ERROR_CELL, quoted, readCell } from "./cells";
import { type Column, LONGEST_NOTES, nameColumn } from "./columns";
import { DETAILS, exportedCell, withDetails } from "./details";

export interface Entry {
  /** As a spreadsheet numbers it. */
  row: number;
  /** In the order in which the game wants them set. */
  cells: [Column, string][];
  /** The cells that no column takes, each with its header if it has one. */
  others: string[];
  details: string;
}

export interface Fault {
  message: string;
  /** Set if the character makes sense without the cell. */
  column?: Column;
}

export interface ReadRow {
  profile: Profile;
  guesses: string[];
  faults: Fault[];
}

/** Whatever is not read as it stands is kept in the GM's notes. */
export function readRow(game: Game, { row, cells, others, details }: Entry): ReadRow {
  const read: ReadRow = { profile: profile({ name: "", sheet: game.blankSheet() }), guesses: [], faults: [] };
  const kept: string[] = [];
  const guessed: [Column, string, string][] = [];
  const place = (header: string) => `Row ${row}, column ${header}`;
  const messageOf = (error: unknown, header: string) => {
    if (!(error instanceof CellFault)) throw error;
    return `${place(header)}: ${error.message}`;
  };

  for (const [column, cell] of cells) {
    if (column === nameColumn && (!cell || ERROR_CELL.test(cell)))
      read.faults.push({ message: `${place("Name")}: a name is needed.` });
    try {
      const guess = readCell(read.profile, column, cell);
      if (guess) guessed.push([column, cell, guess]);
    } catch (error) {
      const message = messageOf(error, column.header);
      read.faults.push(column.kind === "text" ? { message } : { message, column });
      kept.push(`${column.header}: ${cell}`);
    }
  }
  checkSheet(game, read, row);
  if (details && read.faults.length === 0) {
    try {
      read.profile = withDetails(game.id, read.profile, details, cells);
      checkSheet(game, read, row);
    } catch (error) {
      read.faults.push({ message: messageOf(error, DETAILS) });
    }
  }
  for (const [column, cell, guess] of guessed) {
    // The details hold the whole of a cell that is still as it was exported.
    if (details && cell === exportedCell(column, read.profile)) continue;
    read.guesses.push(`${place(column.header)}: ${quoted(cell)} ${guess}.`);
    kept.push(`${column.header}: ${cell}`);
  }
  const notes = [read.profile.gmNotes, ...kept, ...others].filter((line) => line !== "");
  read.profile.gmNotes = notes.join("\n").slice(0, LONGEST_NOTES);
  return read;
}

function checkSheet(game: Game, read: ReadRow, row: number): void {
  const sheet = game.sheetSchema.safeParse(read.profile.sheet);
  if (sheet.success) read.profile.sheet = sheet.data;
  else read.faults.push({ message: `Row ${row}: ${sheet.error.issues[0]?.message}` });
}
