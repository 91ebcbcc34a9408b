import { type Dice, describeDice, facesFit, rangeOf, rollOfFaces, signed, totalFits } from "./dice";
import type { RollAnswer } from "./questions";

/** What the table has rolled, with how the text was read: "3 + 4 = 7". */
export interface TypedRoll {
  answer: RollAnswer;
  /** Of the dice alone. */
  total: number;
  reading: string;
  /** The sheet cannot make this total, and the reading says so. */
  isOdd?: boolean;
}

type Read = TypedRoll | { problem: string };

const NATURAL = /^n(?:at(?:ural)?)?\.?\s*(?=\d)/;
const WHAT_IT_IS_FOR = /(?<=\d)\s*(?:to hit|damage|dmg|total)$/;
const CALLED_TOTAL = /^-?\d{1,4}$/;

/** A ten-sided die shows its 10 as 0, and percentile dice their 100 as 00. */
function faceOf(digits: string, sides: number): number {
  if (digits === { 10: "0", 100: "00" }[sides]) return sides;
  return digits.startsWith("0") && sides !== 100 ? Number.NaN : Number(digits);
}

function asFaces(dice: Dice, faces: number[]): TypedRoll {
  const { total } = rollOfFaces(dice, faces);
  const all = dice.keep ? `${faces.join(" and ")}, keeping ${total}` : `${faces.join(" + ")} = ${total}`;
  return { answer: { faces }, total, reading: faces.length === 1 ? `${total} on the die` : all };
}

function howToTypeDice(dice: Dice): string {
  const { least, most } = rangeOf(dice);
  if (dice.count === 1) return `A d${dice.sides} shows 1 to ${most}. Leave out the bonus.`;
  return `Type the total of the ${describeDice(dice)} without the bonus, ${least} to ${most}, or all ${dice.count} dice with spaces between.`;
}

function howToCall({ count, sides }: Dice): string {
  const faces = count === 1 ? `the die alone as n${sides}` : `all ${count} dice with spaces between`;
  return `Type the total with the sheet’s bonus, or ${faces}.`;
}

function readDice(text: string, dice: Dice, advice: string): Read {
  const stray = /[^\d\s,+]/u.exec(text);
  if (stray) return { problem: `“${stray[0]}” is no part of a roll. ${advice}` };
  if (!/^\d(.*\d)?$/.test(text)) return { problem: advice };
  const numbers = text.match(/\d+/g) ?? [];
  if (numbers.length > 1 || dice.count === 1) {
    const faces = numbers.map((digits) => faceOf(digits, dice.sides));
    return facesFit(dice, faces) ? asFaces(dice, faces) : { problem: advice };
  }
  const total = Number(text);
  if (!totalFits(dice, total) || text.startsWith("0")) return { problem: advice };
  return { answer: { total }, total, reading: `A total of ${total}` };
}

function asCalled(called: number, dice: Dice, sheetBonus: number): TypedRoll {
  const total = called - sheetBonus;
  const { least, most } = rangeOf(dice);
  const answer = { called };
  if (totalFits(dice, total)) {
    const shown = `${total} on the ${least === 1 ? "die" : "dice"}`;
    return { answer, total, reading: `${called}: ${shown}, ${signed(sheetBonus)} from the sheet` };
  }
  const range = `${least + sheetBonus} to ${most + sheetBonus}`.replaceAll("-", "−");
  const note = `Taken as called, though ${describeDice(dice, sheetBonus)} makes ${range}.`;
  const isD20 = dice.sides === 20 && least === 1;
  const natural = isD20 ? ` If the die shows ${total > most ? "20, type n20" : "1, type n1"}.` : "";
  return { answer, total, reading: note + natural, isOdd: true };
}

/**
 * Reads real dice as people say them. One number is a total, and never two faces: with `sheetBonus` it has that
 * bonus counted in, and without it is the dice alone. "n20" and "nat 1" are the dice, and "3 4" is their faces.
 */
export function readRoll(typed: string, dice: Dice, sheetBonus?: number): Read {
  const text = typed.trim().toLowerCase().replaceAll(/[−–]/g, "-").replace(WHAT_IT_IS_FOR, "");
  if (sheetBonus === undefined || NATURAL.test(text))
    return readDice(text.replace(NATURAL, ""), dice, howToTypeDice(dice));
  const asDice = readDice(text, dice, howToCall(dice));
  const isSameEitherWay = sheetBonus === 0 && "answer" in asDice;
  return CALLED_TOTAL.test(text) && !isSameEitherWay ? asCalled(Number(text), dice, sheetBonus) : asDice;
}
