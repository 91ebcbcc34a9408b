import { describeDice, facesFit, type Roll, rollOfFaces } from "../engine/dice/dice";
import type { Answerer, ChoiceQuestion, RollQuestion } from "../engine/dice/questions";

export interface Script {
  /** Every face, in the order rolled. */
  dice?: number[];
  /** The face of every die once `dice` has run out. */
  otherDice?: number;
  /** The GM's choices, in order. Once they run out, each question gets its likely answer. */
  picks?: string[];
  force?: boolean;
}

export class ScriptedAnswerer implements Answerer {
  readonly #faces: number[];
  readonly #otherDice: number | undefined;
  readonly #picks: string[];
  readonly #asked: string[];

  constructor({ dice = [], otherDice, picks = [] }: Script, asked: string[]) {
    this.#faces = [...dice];
    this.#otherDice = otherDice;
    this.#picks = [...picks];
    this.#asked = asked;
  }

  roll(question: RollQuestion): Roll {
    const faces = this.#faces.splice(0, question.count);
    while (this.#otherDice && faces.length < question.count) faces.push(this.#otherDice);
    if (facesFit(question, faces)) return rollOfFaces(question, faces);
    throw new Error(`The script has [${faces}] for ${describeDice(question)} (${question.prompt})`);
  }

  choose({ prompt, options, likely }: ChoiceQuestion): string {
    this.#asked.push(prompt);
    const pick = this.#picks.shift() ?? likely;
    if (options.some(({ value }) => value === pick)) return pick;
    throw new Error(`“${pick}” is not among [${options.map(({ value }) => value)}] (${prompt})`);
  }

  expectFinished(): void {
    const unused = [...this.#faces, ...this.#picks];
    if (unused.length > 0) throw new Error(`The script has [${unused}] left over`);
  }
}
