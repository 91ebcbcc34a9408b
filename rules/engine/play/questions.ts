import { z } from "zod";
import type { Side } from "../../geometry";
import type { Dice } from "./dice";

export interface Option {
  value: string;
  label: string;
  /** What it does or costs, in a few words. */
  note?: string;
  /** Why it cannot be picked now. */
  closed?: string;
}

export interface RollQuestion extends Dice {
  kind: "roll";
  /** Who rolls and what for: "Raider 3: Constitution against 10". */
  prompt: string;
  side: Side;
}

export interface ChoiceQuestion {
  kind: "choice";
  prompt: string;
  /** An option whose value is a token's id can be picked on the map too. */
  options: Option[];
  /** The answer on Enter, and the one that odds assume. */
  likely: string;
}

export type Question = RollQuestion | ChoiceQuestion;

export const answerSchema = z.union([
  z.object({ faces: z.array(z.int()).max(2_000) }),
  z.object({ appRolls: z.literal(true) }),
  z.object({ choice: z.string().max(500) }),
]);
export type Answer = z.infer<typeof answerSchema>;

/** Where dice and rulings come from: the generator and the GM, a test's script, or the search for exact odds. */
export interface Answerer {
  roll(question: RollQuestion): number[];
  choose(question: ChoiceQuestion): string;
  /** Only the search for odds has this: it stands for a step by each of its distinct results. */
  merge?<T>(step: () => T): T;
}
