import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { Refusal } from "../../basics/refusal";
import { type Answers, oneByOne } from "./answers";
import { describeDice, facesFit, type Roll, rollOfFaces, rollOfTotal, totalFits } from "./dice";
import type { Answer, Answerer, ChoiceQuestion, Question, RollQuestion, RollRequest } from "./questions";

/** Stops a command at the first question that has no answer yet. */
export class Unanswered extends Error {
  readonly question: Question;

  constructor(question: Question) {
    super(question.prompt);
    this.question = question;
  }
}

type TypesDice = (roller: Pick<RollRequest, "side" | "token">) => boolean;

/** Answers from what the table has said so far, and from the seeded generator for those who let the app roll. */
export class TableAnswerer implements Answerer {
  readonly #answers: Answers;
  readonly #generator: ReturnType<typeof xoroshiro128plusFromState>;
  readonly #typesDice: TypesDice;
  #answersUsed = 0;
  #drawn = false;

  constructor(answers: Answers, generator: readonly number[], typesDice: TypesDice) {
    this.#answers = oneByOne(answers);
    this.#generator = xoroshiro128plusFromState(generator);
    this.#typesDice = typesDice;
  }

  /** The generator's new state, if it has moved on. */
  get generator(): number[] | undefined {
    return this.#drawn ? [...this.#generator.getState()] : undefined;
  }

  roll(question: RollQuestion): Roll {
    const { count, sides, byApp, sheetBonus } = question;
    const isTyped = !byApp && this.#typesDice(question);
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

  /** Leaves out of a group the rolls that the app makes, and those that are in already. */
  #forTheTable({ group, ...single }: RollQuestion): RollQuestion {
    const typed = group?.rolls.filter(this.#typesDice) ?? [];
    const rolls = typed.filter((_, index) => !this.#answers[this.#answersUsed + index]);
    return group && rolls.length > 1 ? { ...single, group: { ...group, rolls } } : single;
  }

  #answerTo(question: Question): Answer {
    const answer = this.#answers[this.#answersUsed++];
    if (!answer) throw new Unanswered(question);
    return answer;
  }
}
