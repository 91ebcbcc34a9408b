import { type Dice, describeDice, facesFit } from "../../../rules/engine/play/dice";

/** Reads dice as they are typed at the table: "3 4", "3+4", "3,4" or, where no face has two digits, "34". */
export function readFaces(text: string, dice: Dice): number[] | undefined {
  const numbers = text.match(dice.sides < 10 ? /\d/g : /\d+/g) ?? [];
  // Many ten-sided dice show their 10 as a 0.
  const faces = numbers.map((number) => (dice.sides === 10 && number === "0" ? 10 : Number(number)));
  return facesFit(dice, faces) ? faces : undefined;
}

export function howToType(dice: Dice): string {
  if (dice.count === 1) return `Type what the d${dice.sides} shows, from 1 to ${dice.sides}.`;
  return `Type each die of the ${describeDice(dice)}: ${dice.count} numbers from 1 to ${dice.sides}.`;
}
