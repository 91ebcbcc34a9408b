// A roster may give abilities as scores (14) or as modifiers (+2), and a game's sheet holds one or the other.
import { type Column, keyOf } from "./columns";
import { likelyNumber, plainNumber } from "./numbers";

const ABILITIES =
  /^(str(ength)?|dex(terity)?|agi(lity)?|con(stitution)?|end(urance)?|int(elligence)?|wis(dom)?|will?(power)?|cha(risma)?)(score|mod|modifier)?$/;

export type Scale = "scores" | "modifiers";

const HIGHEST_USUAL_MODIFIER = 7;
const LOWEST_USUAL_SCORE = 8;
const AVERAGE_SCORE = 10;
/** Fewer low numbers than this may well be the scores of a weak creature. */
const ENOUGH_TO_TELL = 3;

export const isAbility = (header: string): boolean => ABILITIES.test(keyOf(header));

/** Only a modifier can be negative. */
export function scaleOf(column: Column): Scale | undefined {
  if (column.kind !== "integer" || !isAbility(column.header)) return undefined;
  return column.min < 0 ? "modifiers" : "scores";
}

function numberIn(cell: string): number {
  const plain = plainNumber(cell);
  return Number.isNaN(plain) ? likelyNumber(cell) : plain;
}

/** What all of a roster's ability cells are, for a sheet that holds `held`. Nothing if it cannot be told. */
export function scaleOfCells(cells: string[], held: Scale): Scale | undefined {
  const numbers = cells.map(numberIn).filter((number) => !Number.isNaN(number));
  if (numbers.length === 0) return held;
  const isSigned = numbers.some((number) => number < 0) || cells.some((cell) => /^'?\+\s?\d/.test(cell));
  const highest = numbers.reduce((a, b) => Math.max(a, b));
  const mean = numbers.reduce((a, b) => a + b) / numbers.length;
  if (mean >= LOWEST_USUAL_SCORE && highest >= AVERAGE_SCORE) return isSigned ? undefined : "scores";
  if (isSigned) return "modifiers";
  if (highest > HIGHEST_USUAL_MODIFIER) return undefined;
  return held === "modifiers" || numbers.length >= ENOUGH_TO_TELL ? "modifiers" : undefined;
}

/** A cell of the other scale, as a sheet that holds `held` wants it. */
export function converted(cell: string, held: Scale): string {
  const number = numberIn(cell);
  if (Number.isNaN(number)) return cell;
  return String(held === "modifiers" ? Math.floor((number - AVERAGE_SCORE) / 2) : AVERAGE_SCORE + 2 * number);
}

export function remarkOnScale(given: Scale | undefined, held: Scale): string[] {
  if (given === held) return [];
  if (given === "scores") return ["The abilities are scores, and became modifiers: 14 is +2."];
  if (given === "modifiers") return ["The abilities are modifiers, and became scores: +2 is 14."];
  return [`The abilities could be scores or modifiers, and were read as ${held}. Check them.`];
}
