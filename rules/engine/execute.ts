import { z } from "zod";
import type { Side } from "../geometry";
import { type Command, commands } from "./commands";
import { checked } from "./commands/checked";
import type { CommandHandler } from "./commands/command";
import { keepOrderCurrent } from "./fight/turns";
import { rememberSeenGround } from "./fog/explore";
import type { LogEvent } from "./play/log";
import { Play } from "./play/play";
import { type Answer, answerSchema, type Question } from "./play/questions";
import { Refusal } from "./play/refusal";
import { TableAnswerer, Unanswered } from "./play/table-answerer";
import { campaignOf, rowOf, type State } from "./records/state";
import type { Change } from "./records/tables";
import { rulesOn } from "./rules/rules-on";

/** A command with the answers given so far. To answer a question, submit it again with one more. */
export interface Submission {
  command: Command;
  answers?: Answer[];
  /** The GM overrules whatever the rules object to. */
  force?: boolean;
}

/** The outer shape of a submission; `execute` checks the command itself. */
export const submissionSchema = z.object({
  command: z.custom<Command>((value) => z.object({ type: z.string() }).safeParse(value).success),
  answers: z.array(answerSchema).max(10_000).optional(),
  force: z.boolean().optional(),
});

export type Outcome =
  | { kind: "done"; state: State; label: string; changes: Change[]; events: LogEvent[] }
  /** `events` is the story so far. None of it has happened until the last question is answered. */
  | { kind: "question"; question: Question; events: LogEvent[] }
  | { kind: "refused"; reason: string; forcible: boolean };

/** The one write path. It is pure: the same state and submission always give the same outcome. */
export function execute(state: State, { command, answers = [], force }: Submission): Outcome {
  const { generator } = rowOf(state, "counters", "counters");
  const typesDice = (side: Side): boolean => campaignOf(play.state).typedDice.includes(side);
  const answerer = new TableAnswerer(answers, generator, typesDice);
  const play = new Play(state, answerer, force);
  try {
    const label = perform(play, command);
    play.update("counters", "counters", (counters) => {
      counters.generator = answerer.generator ?? counters.generator;
    });
    return { kind: "done", state: play.state, label, changes: play.changes, events: play.events };
  } catch (stop) {
    if (stop instanceof Unanswered) return { kind: "question", question: stop.question, events: play.events };
    if (stop instanceof Refusal) return { kind: "refused", reason: stop.message, forcible: stop.forcible };
    throw stop;
  }
}

const handlers = new Map<string, CommandHandler>(Object.entries(commands));

/** Checks and runs a command, then all that follows from any command. Returns the step's name. */
export function perform(play: Play, command: Command): string {
  const handler = handlers.get(command.type);
  if (!handler) throw new Refusal("Riposte does not know that command.");
  const label = handler.run(play, checked(handler.payload, command));
  keepOrderCurrent(play);
  for (const rule of rulesOn(play.state)) rule.afterCommand?.(play);
  rememberSeenGround(play);
  return label;
}

/** Runs commands that ask no questions, one after another. For building a campaign in code. */
export function executeAll(state: State, ...steps: Command[]): State {
  return steps.reduce((current, command) => {
    const outcome = execute(current, { command });
    if (outcome.kind === "done") return outcome.state;
    throw new Error(
      `${command.type}: ${outcome.kind === "refused" ? outcome.reason : outcome.question.prompt}`,
    );
  }, state);
}
