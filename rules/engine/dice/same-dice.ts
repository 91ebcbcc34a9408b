import { z } from "zod";
import { sideSchema } from "../../records/shapes";
import { facesFit, type Roll, rollOfFaces, rollOfTotal, totalFits } from "./dice";
import type { Answerer, ChoiceQuestion, RollQuestion } from "./questions";

/** A roll that a command made, whether by the app or at the table. */
export const pastRollSchema = z.object({
  side: sideSchema,
  count: z.int(),
  sides: z.int(),
  faces: z.array(z.int()).max(2_000),
  total: z.int(),
});
export type PastRoll = z.infer<typeof pastRollSchema>;

/** Notes every roll, and gives an earlier try's rolls again wherever the same side rolls the same dice. */
export class SameDice implements Answerer {
  readonly rolls: PastRoll[] = [];
  readonly #table: Answerer;
  readonly #unused: PastRoll[];
  readonly #isRepeat: boolean;

  constructor(table: Answerer, earlier: readonly PastRoll[] = []) {
    this.#table = table;
    this.#unused = [...earlier];
    this.#isRepeat = earlier.length > 0;
  }

  roll(question: RollQuestion): Roll {
    const { side, count, sides } = question;
    const roll = this.#again(question) ?? this.#table.roll(this.#alone(question));
    this.rolls.push({ side, count, sides, faces: roll.faces, total: roll.total });
    return roll;
  }

  choose(question: ChoiceQuestion): string {
    return this.#table.choose(question);
  }

  #again(question: RollQuestion): Roll | undefined {
    const index = this.#unused.findIndex(
      ({ side, count, sides }) =>
        side === question.side && count === question.count && sides === question.sides,
    );
    const [past] = index < 0 ? [] : this.#unused.splice(index, 1);
    if (past && facesFit(question, past.faces)) return rollOfFaces(question, past.faces);
    const stands = past && (totalFits(question, past.total) || question.sheetBonus !== undefined);
    return stands ? rollOfTotal(question, past.total) : undefined;
  }

  /** Some of a group may have their dice already, so the rest are asked one by one. */
  #alone(question: RollQuestion): RollQuestion {
    const { group, ...single } = question;
    return this.#isRepeat ? single : question;
  }
}
