import type { Command } from "../../commands";
import { execute } from "../../commands/execute";
import type { LogEvent } from "../../engine/core/log";
import type { State } from "../../engine/core/state";
import type { Answer } from "../../engine/dice/questions";
import { rowOf } from "../../records/lookup";
import { applyChanges } from "../../records/tables";
import { Arena } from "../simulation/arena";
import { generatorFor } from "../simulation/simulation";
import { STEADY } from "../simulation/turns";
import { USUAL_SEED } from "./forecast";

/** A fight as it stands after one command. */
export interface Moment {
  state: State;
  label: string;
  events: LogEvent[];
}

function carryOut(state: State, command: Command): Moment {
  const answers: Answer[] = [];
  for (;;) {
    const outcome = execute(state, { command, answers });
    if (outcome.kind === "done") return outcome;
    if (outcome.kind === "refused")
      throw new Error(`The rules refuse a simulated command: ${outcome.reason}`);
    if (outcome.question.kind === "roll") throw new Error("A simulated fight has no typed dice.");
    answers.push({ choice: outcome.question.likely });
  }
}

/** Puts a simulated fight's commands and dice through `execute`, for its whole story. */
export function replay(opening: State, seed: number, fight: number, commands: readonly Command[]): Moment[] {
  const after = { ...rowOf(opening, "counters", "counters"), generator: generatorFor(seed, fight) };
  let state = applyChanges(opening, [{ table: "counters", id: after.id, after }]);
  return commands.map((command) => {
    const moment = carryOut(state, command);
    state = moment.state;
    return moment;
  });
}

/** The steps worth watching of one of the fights behind a forecast. */
export function momentsOf(opening: State, fight: number): Moment[] {
  const { commands } = new Arena(opening, STEADY).fight(USUAL_SEED, fight);
  return replay(opening, USUAL_SEED, fight, commands).filter(({ events }) => events.length > 0);
}
