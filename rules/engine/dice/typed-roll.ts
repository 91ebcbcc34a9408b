import { type Dice, describeDice, facesFit, rangeOf, rollOfFaces, totalFits } from "./dice";
import type { RollAnswer } from "./questions";

/** What the table has rolled, with how the text was read: "3 + 4 = 7". */
export interface TypedRoll {
  answer: RollAnswer;
  total: number;
  reading: string;
}

const LONGEST_RUN = 12;

/** A ten-sided die shows its 10 as 0, and percentile dice their 100 as 00. */
function faceOf(digits: string, sides: number): number {
  if (digits === { 10: "0", 100: "00" }[sides]) return sides;
  return digits.startsWith("0") && sides !== 100 ? Number.NaN : Number(digits);
}

/** Every way to cut a run of digits into this many faces. */
function cutsOf(digits: string, count: number, sides: number): number[][] {
  if (count === 0 || digits === "") return count === 0 && digits === "" ? [[]] : [];
  return [1, 2, 3].flatMap((length) => {
    const face = faceOf(digits.slice(0, length), sides);
    if (length > digits.length || !(face >= 1 && face <= sides)) return [];
    return cutsOf(digits.slice(length), count - 1, sides).map((rest) => [face, ...rest]);
  });
}

function asFaces(dice: Dice, faces: number[]): TypedRoll {
  const { total } = rollOfFaces(dice, faces);
  const all = dice.keep ? `${faces.join(" and ")}, keeping ${total}` : `${faces.join(" + ")} = ${total}`;
  return { answer: { faces }, total, reading: faces.length === 1 ? `${total} on the die` : all };
}

function howToType(dice: Dice): string {
  const { least, most } = rangeOf(dice);
  if (dice.count === 1) return `A d${dice.sides} shows 1 to ${most}. Leave out the bonus.`;
  return `Type the total of the ${describeDice(dice)} without the bonus, ${least} to ${most}, or all ${dice.count} dice.`;
}

/** Reads real dice as people say them: a total, or else the faces, as "3 4", "3,4", "3+4" or "34". */
export function readRoll(text: string, dice: Dice): TypedRoll | { problem: string } {
  const stray = /[^\d\s,+]/u.exec(text);
  if (stray) return { problem: `“${stray[0]}” is no part of a roll. ${howToType(dice)}` };
  const numbers = text.match(/\d+/g) ?? [];
  const [only = ""] = numbers;

  if (numbers.length !== 1 || dice.count === 1) {
    const faces = numbers.map((digits) => faceOf(digits, dice.sides));
    return facesFit(dice, faces) ? asFaces(dice, faces) : { problem: howToType(dice) };
  }
  const total = Number(only);
  if (totalFits(dice, total) && !only.startsWith("0"))
    return { answer: { total }, total, reading: `A total of ${total}` };

  const cuts = only.length > LONGEST_RUN ? [] : cutsOf(only, dice.count, dice.sides);
  if (cuts.length > 1) return { problem: "That can be read in two ways. Put a space between the dice." };
  return cuts[0] ? asFaces(dice, cuts[0]) : { problem: howToType(dice) };
}
