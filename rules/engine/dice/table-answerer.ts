import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { Refusal } from "../../basics/refusal";
import type { Side } from "../../geometry";
import { describeDice, facesFit, type Roll, rollOfFaces, rollOfTotal, totalFits } from "./dice";
import type { Answer, Answerer, ChoiceQuestion, Question, RollQuestion } from "./questions";

/** Stops a command at the first question that has no answer yet. */
export class Unanswered extends Error {
  readonly question: Question;

  constructor(question: Question) {
    super(question.prompt);
    this.question = question;
  }
}

/** Answers from what the GM has said so far, and from the seeded generator for sides that let the app roll. */
export class TableAnswerer implements Answerer {
  readonly #answers: Iterator<Answer, undefined>;
  readonly #generator: ReturnType<typeof xoroshiro128plusFromState>;
  readonly #typesDice: (side: Side) => boolean;
  #drawn = false;

  constructor(answers: readonly Answer[], generator: readonly number[], typesDice: (side: Side) => boolean) {
    this.#answers = answers
      .flatMap((answer): Answer[] => ("each" in answer ? answer.each : [answer]))
      .values();
    this.#generator = xoroshiro128plusFromState(generator);
    this.#typesDice = typesDice;
  }

  /** The generator's new state, if it has moved on. */
  get generator(): number[] | undefined {
    return this.#drawn ? [...this.#generator.getState()] : undefined;
  }

  roll(question: RollQuestion): Roll {
    const { count, sides, side, byApp, sheetBonus } = question;
    const isTyped = !byApp && this.#typesDice(side);
    const answer = isTyped ? this.#answerTo(this.#forTheTable(question)) : { appRolls: true };
    if ("appRolls" in answer) {
      this.#drawn = true;
      const faces = Array.from({ length: count }, () => uniformInt(this.#generator, 1, sides));
      return rollOfFaces(question, faces);
    }
    if ("faces" in answer && facesFit(question, answer.faces)) return rollOfFaces(question, answer.faces);
    if ("total" in answer && totalFits(question, answer.total)) return rollOfTotal(question, answer.total);
    if ("called" in answer && sheetBonus !== undefined)
      return rollOfTotal(question, answer.called - sheetBonus);
    throw new Refusal(`That is not a roll of ${describeDice(question)}.`);
  }

  choose(question: ChoiceQuestion): string {
    const answer = this.#answerTo(question);
    const picked = question.options.find(({ value }) => "choice" in answer && value === answer.choice);
    if (!picked || picked.closed) throw new Refusal(picked?.closed ?? "That is not one of the choices.");
    return picked.value;
  }

  /** Leaves out of a group the rolls that the app makes. */
  #forTheTable({ group, ...single }: RollQuestion): RollQuestion {
    const rolls = group?.rolls.filter(({ side }) => this.#typesDice(side)) ?? [];
    return group && rolls.length > 1 ? { ...single, group: { ...group, rolls } } : single;
  }

  #answerTo(question: Question): Answer {
    const answer = this.#answers.next().value;
    if (!answer) throw new Unanswered(question);
    return answer;
  }
}
