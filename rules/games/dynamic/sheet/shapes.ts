import { z } from "zod";
import { type DiceFormula, parseDice } from "../../../engine/dice/formula";

/** Exact odds try every total, so the dice of one roll are held to what a table could throw. */
const MOST_DICE = 40;
const MOST_SIDES = 20;

const DICE_HINT = `Write dice like 2d6 or 1d8+3, with at most ${MOST_DICE} dice of ${MOST_SIDES} sides.`;
export const NO_DICE: DiceFormula = { count: 0, sides: 6, bonus: 0 };

export function readDice(text = ""): DiceFormula | undefined {
  const formula = parseDice(text);
  return formula && formula.count <= MOST_DICE && formula.sides <= MOST_SIDES ? formula : undefined;
}

export interface Bounds {
  min: number;
  max: number;
}

export function whole(what: string, { min, max }: Bounds) {
  const error = `${what} must be a whole number from ${min} to ${max}.`;
  return z.int(error).min(min, error).max(max, error);
}

export function oneOf<const Terms extends readonly string[]>(what: string, terms: Terms) {
  return z.enum(terms, `${what} must be one of: ${terms.join(", ")}.`);
}

export function nameOf(what: string) {
  const error = `${what} needs a name of at most 200 characters.`;
  return z.string(error).trim().min(1, error).max(200, error);
}

export function listOf<Item extends z.ZodType>(what: string, item: Item, most: number) {
  const error = `${what} must be a list of at most ${most}.`;
  return z.array(item, error).max(most, error);
}

export const diceText = z.string(DICE_HINT).trim().refine(readDice, DICE_HINT);

export const optionalDiceText = z
  .string(DICE_HINT)
  .trim()
  .refine((text) => text === "" || readDice(text), DICE_HINT)
  .optional();

export function sameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}
