import type { Profile } from "../../rules/engine/records/character";
import { type Column, keyOf } from "./columns";

/** Text that a spreadsheet would run as a formula, and which an export therefore leads with an apostrophe. */
export const FORMULA = /^'*[=+\-@\t\r]/;

const NOTHING = /^([-–—]|n\/a|none)$/i;
const YES = ["yes", "y", "true", "1", "+1", "x", "✓", "✔"];
const NO = ["no", "n", "false", "0", "+0"];
const MOST_OPTIONS_NAMED = 30;

const either = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** Says what a cell should have been: "is not yes or no". */
export class CellFault extends Error {
  constructor(text: string, fault: string) {
    super(`“${text.length > 60 ? `${text.slice(0, 60)}…` : text}” ${fault}.`);
  }
}

/** Three zeros after a point or comma could be a thousand, so they do not pass as decimals. */
const NUMBER = /^[+-]?(\d+(\.00?)?|\d(\.\d+)?e\+?\d+)$/i;

function readInteger(text: string, min: number, max: number): number {
  const tidy = text
    .normalize("NFKC")
    .replace(/^'|(?<=[+−-])\s|\s?(ft\.?|feet)$/gi, "")
    .replace(/[−–]/, "-")
    .replace(",", ".")
    // Accounting formats write −1 as (1) or 1-.
    .replace(/^\(([\d.]+)\)$|^([\d.]+)-$/, "-$1$2");
  const number = NUMBER.test(tidy) ? Number(tidy) + 0 : Number.NaN;
  if (Number.isInteger(number) && number >= min && number <= max) return number;
  throw new CellFault(text, `is not a whole number from ${min} to ${max}`);
}

function readFlag(text: string, header: string): boolean {
  const word = text.toLowerCase().replace(/[.,]0+$/, "");
  if (YES.includes(word) || word === header.toLowerCase()) return true;
  if (NO.includes(word)) return false;
  throw new CellFault(text, "is not yes or no");
}

/** Under "Armor", "light armor" is as good as "light". */
function readChoice(text: string, options: string[], header: string): string {
  const key = keyOf(text);
  const option = options.find((each) => [keyOf(each), keyOf(each + header)].includes(key));
  if (option !== undefined) return option;
  const fault =
    options.length > MOST_OPTIONS_NAMED
      ? "is not a name that Riposte knows"
      : `is not ${either.format(options)}`;
  throw new CellFault(text, fault);
}

function readList(text: string, options: string[], header: string): string[] {
  return text
    .split(/[,;/|+&\n]|\band\b/i)
    .map((item) => item.trim())
    .filter((item) => item !== "")
    .map((item) => readChoice(item, options, header));
}

function readText(text: string, longest: number): string {
  const plain = text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
  if (plain.length > longest) throw new CellFault(text, `is longer than ${longest} characters`);
  return plain.replace(/\r\n?/g, "\n");
}

/** "None" and a dash leave a number at its default, and say "no" or "nothing" elsewhere. */
export function readCell(profile: Profile, column: Column, text: string): void {
  if (text === "") return;
  const isNothing = NOTHING.test(text);
  switch (column.kind) {
    case "text":
      column.set(profile, readText(text, column.longest));
      break;
    case "integer":
      if (!isNothing) column.set(profile, readInteger(text, column.min, column.max));
      break;
    case "flag":
      column.set(profile, !isNothing && readFlag(text, column.header));
      break;
    case "choice": {
      const none = column.options.find((option) => NOTHING.test(option));
      const choice = isNothing ? none : readChoice(text, column.options, column.header);
      if (choice !== undefined) column.set(profile, choice);
      break;
    }
    case "list":
      column.set(profile, isNothing ? [] : readList(text, column.options, column.header));
  }
}
