import { z } from "zod";
import { capitalised } from "../../basics/words";
import type { Side } from "../../geometry";
import type { Dice, Roll } from "./dice";

export interface Option {
  value: string;
  label: string;
  /** What it does or costs, in a few words. */
  note?: string;
  /** Why it cannot be picked now. */
  closed?: string;
}

export const NO_OR_YES: Option[] = [
  { value: "no", label: "No" },
  { value: "yes", label: "Yes" },
];

export const optionNamed = (name: string): Option => ({ value: name, label: name });
export const optionFor = ({ id, name }: { id: string; name: string }): Option => ({ value: id, label: name });

/** Terms that are stored in lower case, each with a capital. */
export function optionsFrom(terms: readonly string[]): Option[] {
  return terms.map((value) => ({ value, label: capitalised(value) }));
}

/** Who rolls: a combatant, or just a side where the roll is nobody's own. */
export type Roller = Side | { id: string; side: Side };

export function rolledBy(roller: Roller): Pick<RollRequest, "side" | "token"> {
  return typeof roller === "string" ? { side: roller } : { side: roller.side, token: roller.id };
}

export interface RollRequest {
  dice: Dice;
  /** Who rolls and what for: "Raider 3: Constitution against 10". */
  prompt: string;
  side: Side;
  /**
   * What the roller's own sheet adds to these dice: 5 for "+5 to hit", 4 for 2d6+4, and never what the
   * situation adds, such as a flank. A player who calls "22 to hit" has counted it in, so it is taken off again:
   * the `Roll` is always of the dice alone, and the caller adds every bonus as usual. A called total that the
   * sheet cannot make is taken too, and that `Roll` has no faces and lies outside the range of its dice.
   * Give it, even as 0, for attacks, saves, checks and damage. Leave it out for a flat check or a table.
   */
  sheetBonus?: number;
  /** Whose roll it is, so that their player can be asked for it. Without one it is the GM's. */
  token?: string;
  /** The GM has asked the app for this roll, whatever its side usually does. */
  byApp?: boolean;
}

export interface RollQuestion extends Dice, Omit<RollRequest, "dice"> {
  kind: "roll";
  /** This roll and the others that are asked for with it, to be shown as one form. */
  group?: { prompt: string; rolls: RollRequest[] };
}

/** Every roll that the question asks for. */
export function requestsOf({ kind, group, count, sides, keep, ...request }: RollQuestion): RollRequest[] {
  return group?.rolls ?? [{ dice: { count, sides, keep }, ...request }];
}

export interface ChoiceQuestion {
  kind: "choice";
  prompt: string;
  /** An option whose value is a token's id can be picked on the map too. */
  options: Option[];
  /** The answer on Enter, and the one that odds assume. */
  likely: string;
  /** Whose choice it is, so that their player can be asked. Without one it is the GM's ruling. */
  token?: string;
}

export type Question = RollQuestion | ChoiceQuestion;

const rollAnswerSchema = z.union([
  z.object({ faces: z.array(z.int()).max(2_000) }),
  /** The dice alone. */
  z.object({ total: z.int() }),
  /** The dice with the sheet's bonus. */
  z.object({ called: z.int().min(-9_999).max(9_999) }),
  z.object({ appRolls: z.literal(true) }),
]);
export type RollAnswer = z.infer<typeof rollAnswerSchema>;

export const answerSchema = z.union([
  ...rollAnswerSchema.options,
  /** One answer for each roll of a group, in its order. */
  z.object({ each: z.array(rollAnswerSchema).min(1).max(2_000) }),
  z.object({ choice: z.string().max(500) }),
]);
export type Answer = z.infer<typeof answerSchema>;

/** Where dice and rulings come from: the generator and the GM, a test's script, or the search for exact odds. */
export interface Answerer {
  roll(question: RollQuestion): Roll;
  choose(question: ChoiceQuestion): string;
  /** Only the search for odds has this: it stands for a step by each of its distinct results. */
  merge?<T>(step: () => T, keyOf?: (result: T) => string): T;
  /** A simulation's. All the rules are played, but for nobody to see. */
  unwatched?: boolean;
}
