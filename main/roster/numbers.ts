import { keyOf } from "./columns";

/** Three zeros after a point or comma could be a thousand, so they do not pass as decimals. */
const NUMBER = /^[+-]?(\d+(\.00?)?|\d(\.\d+)?e\+?\d+)$/i;
/** A whole number that a remark follows, as in "9 (2d8)". It is not the start of "7,5", "2d8" or "1/2". */
const LEADING_NUMBER = /^([+-]?\d+)(?![.,/:]?\d|\s\d|\s?d\d)/i;
const DICE = /^(\d+)\s?d(\d+)(?:\s?([+-])\s?(\d+))?$/i;
const METRES = /^(\d+(?:[.,]\d)?)\s?(m|metres?|meters?)\b/i;
const WAY_OF_MOVING = /fly|swim|climb|burrow|hover|walk|speed/i;
const FEET_IN_A_METRE = 5 / 1.5;

const tidied = (text: string) =>
  text
    .normalize("NFKC")
    .replace(/^'|(?<=[+−-])\s/g, "")
    .replace(/[−–]/g, "-");

/** The number in a cell that holds nothing else but a unit, or NaN. */
export function plainNumber(text: string): number {
  const tidy = tidied(text)
    .replace(/\s?(ft\.?|feet|hp|['’′])$/i, "")
    .replace(",", ".")
    // Accounting formats write −1 as (1) or 1-.
    .replace(/^\(([\d.]+)\)$|^([\d.]+)-$/, "-$1$2");
  return NUMBER.test(tidy) ? Number(tidy) + 0 : Number.NaN;
}

/** The number that a cell starts with, or the average of its dice, or NaN. */
export function likelyNumber(text: string): number {
  const tidy = tidied(text);
  const [, count, sides, sign = "+", bonus = "0"] = tidy.match(DICE) ?? [];
  if (count) return Math.floor((Number(count) * (Number(sides) + 1)) / 2) + Number(sign + bonus);
  return Number(tidy.match(LEADING_NUMBER)?.[1]);
}

export const isSpeed = (header: string): boolean => keyOf(header) === "speed";

/** Feet, from "9 m" or "fly 50 ft., walk 30 ft.". Nothing if it names only a way of moving, such as "swim". */
export function likelySpeed(text: string): number | undefined {
  const metres = text.match(METRES)?.[1];
  if (metres) return Math.round(Number(metres.replace(",", ".")) * FEET_IN_A_METRE);
  if (!WAY_OF_MOVING.test(text)) return likelyNumber(text);
  const walking = text.match(/walk\D{0,6}(\d+)/i)?.[1];
  const speeds = [walking, ...(text.match(/\d+/g) ?? [])].map(Number);
  return speeds.find((feet) => feet > 0);
}
