import { Refusal } from "../basics/refusal";
import { Play } from "../engine/core/play";
import type { State } from "../engine/core/state";
import type { Question, RollQuestion } from "../engine/dice/questions";
import { Unanswered } from "../engine/dice/table-answerer";
import type { Command } from ".";
import { perform } from "./execute";

function stopAt(question: Question): never {
  throw new Unanswered(question);
}

/** The roll that a command opens with, if it opens with one, so that its dice can be typed before it is sent. */
export function firstRollOf(state: State, command: Command): RollQuestion | undefined {
  try {
    perform(new Play(state, { roll: stopAt, choose: stopAt }, true), command);
  } catch (stop) {
    if (stop instanceof Unanswered) return stop.question.kind === "roll" ? stop.question : undefined;
    if (!(stop instanceof Refusal)) throw stop;
  }
  return undefined;
}
