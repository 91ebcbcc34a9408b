import { z } from "zod";
import { Refusal } from "../basics/refusal";
import { checked } from "../engine/core/checked";
import type { CommandHandler } from "../engine/core/command";
import type { LogEvent } from "../engine/core/log";
import { Play } from "../engine/core/play";
import { rulesWith } from "../engine/core/rules-on";
import type { State } from "../engine/core/state";
import type { Answers } from "../engine/dice/answers";
import { answerSchema, type Question } from "../engine/dice/questions";
import { type PastRoll, pastRollSchema, SameDice } from "../engine/dice/same-dice";
import { TableAnswerer, Unanswered } from "../engine/dice/table-answerer";
import { dropFallenFliers } from "../engine/fight/falling";
import { keepRidersSeated } from "../engine/fight/riding";
import { keepOrderCurrent } from "../engine/fight/turns";
import { rememberSeenGround } from "../perception/explore";
import { campaignOf, rowOf } from "../records/lookup";
import type { Change } from "../records/tables";
import { type Command, commands } from ".";

/** A command with the answers given so far. To answer a question, submit it again with one more. */
export interface Submission {
  command: Command;
  answers?: Answers;
  /** By character: whether its player rolls real dice, whatever its side usually does. */
  ownDice?: Record<string, boolean>;
  /** The GM overrules whatever the rules object to. */
  force?: boolean;
  /** Where the app's dice come from, if not from the campaign's generator as it stands. */
  generator?: number[];
  /** The rolls of a try that was taken back, to be used again. */
  sameDice?: PastRoll[];
}

/** The outer shape of a submission; `execute` checks the command itself. */
export const submissionSchema = z.object({
  command: z.custom<Command>((value) => z.object({ type: z.string() }).safeParse(value).success),
  answers: z.array(answerSchema.nullable()).max(10_000).readonly().optional(),
  ownDice: z.record(z.string(), z.boolean()).optional(),
  force: z.boolean().optional(),
  generator: z.array(z.int32()).length(4).optional(),
  sameDice: z.array(pastRollSchema).max(10_000).optional(),
});

export type Outcome =
  | { kind: "done"; state: State; label: string; changes: Change[]; events: LogEvent[]; rolls: PastRoll[] }
  /** `events` is the story so far. None of it has happened until the last question is answered. */
  | { kind: "question"; question: Question; events: LogEvent[]; rolls: PastRoll[] }
  | { kind: "refused"; reason: string; forcible: boolean };

/** The one write path. It is pure: the same state and submission always give the same outcome. */
export function execute(state: State, submission: Submission): Outcome {
  const { command, answers = [], force, sameDice, ownDice } = submission;
  const generator = submission.generator ?? rowOf(state, "counters", "counters").generator;
  const answerer: TableAnswerer = new TableAnswerer(
    answers,
    generator,
    ({ side, token = "" }) =>
      ownDice?.[play.state.tokens.get(token)?.character ?? ""] ??
      play.realDice[side] ??
      campaignOf(play.state).typedDice.includes(side),
  );
  const dice = new SameDice(answerer, sameDice);
  const play = new Play(state, dice, force);
  const story = { events: play.events, rolls: dice.rolls };
  try {
    const label = perform(play, command);
    play.update("counters", "counters", (counters) => {
      counters.generator = answerer.generator ?? counters.generator;
    });
    return { kind: "done", state: play.state, label, changes: play.changes, ...story };
  } catch (stop) {
    if (stop instanceof Unanswered) return { kind: "question", question: stop.question, ...story };
    if (stop instanceof Refusal) return { kind: "refused", reason: stop.message, forcible: stop.forcible };
    throw stop;
  }
}

const handlers = new Map<string, CommandHandler>(Object.entries(commands));

/** Checks and runs a command, then all that follows from any command. Returns the step's name. */
export function perform(play: Play, command: Command): string {
  const handler = handlers.get(command.type);
  if (!handler) throw new Refusal("Riposte does not know that command.");
  let before = play.state;
  // A simulation's commands are the automatic player's own, and whole.
  const label = handler.run(play, play.unwatched ? command : checked(handler.payload, command));
  keepOrderCurrent(play);
  // What follows may kill someone, which passes the turn on, from which more may follow.
  do {
    keepRidersSeated(play, before);
    for (const rule of rulesWith(play.state, "afterCommand")) rule.afterCommand(play, before);
    dropFallenFliers(play, before);
    before = play.state;
  } while (keepOrderCurrent(play));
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
