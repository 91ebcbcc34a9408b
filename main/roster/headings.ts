// People part a list with rows such as "Level 1" or "Undead", which look like characters with only a name.
import { quoted } from "./cells";

const HEADING =
  /^(?:level|lvl|floor|act|chapter|part|room|area|tier|wave|encounter|session|scene|CR|challenge)\b ?(?:\d|[IVX]+\b|one|two|three)|^[-=#*—]{2}|:$/i;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

const filled = ({ cells }: Row) => cells.filter((cell) => cell !== "");
const isLone = (row: Row | undefined) => row !== undefined && filled(row).length === 1;

/** A row of one cell among rows of figures is remarked on, whichever way it is taken. */
export function withoutHeadings(all: Row[], nameAt: number): { rows: Row[]; doubts: string[] } {
  if (all.filter(isLone).length > all.length * (2 / 3)) return { rows: all, doubts: [] };
  const hasSections = isLone(all[0]) && all.slice(1, -1).some(isLone);
  const doubts: string[] = [];
  const rows = all.filter((row, index) => {
    const [text = ""] = filled(row);
    if (!isLone(row) || !/\p{L}/u.test(text)) return true;
    const leadsRows = index + 1 < all.length && !isLone(all[index + 1]);
    const standsOut = hasSections || text === text.toUpperCase() || all[index - 1]?.number !== row.number - 1;
    const isHeading = HEADING.test(text) || (leadsRows && (standsOut || !row.cells[nameAt]));
    const outcome = isHeading ? "was taken as a heading, and left out" : "has only a name, and no figures";
    doubts.push(`Row ${row.number}: ${quoted(text)} ${outcome}.`);
    return !isHeading;
  });
  return { rows, doubts };
}
