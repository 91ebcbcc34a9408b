import type { Command } from "../../../rules/commands";
import { execute, executeAll, type Outcome } from "../../../rules/commands/execute";
import { statusOf } from "../../../rules/engine/core/combatant";
import type { State } from "../../../rules/engine/core/state";
import type { Answer } from "../../../rules/engine/dice/questions";
import { campaignOf, rowOf } from "../../../rules/records/lookup";
import { generatorFor } from "../../../rules/tactics/simulation/simulation";

type Rest = Extract<Command, { type: "rest" }>;

/** A long rest is tried less often, so that the dialog stays quick. */
const TRIES = { fewest: 30, most: 200, daysInAll: 1_000 };

/** The app rolls every die, and each choice gets its likely answer. */
function tryOnce(state: State, command: Rest, generator: number[]): Exclude<Outcome, { kind: "question" }> {
  const answers: Answer[] = [];
  for (;;) {
    const outcome = execute(state, { command, answers, generator });
    if (outcome.kind !== "question") return outcome;
    answers.push(
      outcome.question.kind === "choice" ? { choice: outcome.question.likely } : { appRolls: true },
    );
  }
}

const MOST_STOPS = 4;

/** The days after which a rest is previewed: each of a short one, and a few spread over a long one. */
function stopsOf(days: number): number[] {
  const length = Math.min(days, MOST_STOPS);
  return Array.from({ length }, (_, index) => (index === 0 ? 1 : Math.round((days * (index + 1)) / length)));
}

/** How things may stand after so many days. */
export interface Stop {
  days: number;
  endings: State[];
}

/** How a rest goes over many tries, with dice that owe nothing to the campaign's. One that rolls none is tried once. */
export function previewRest(state: State, command: Rest): { stops: Stop[]; refusal?: string } {
  const appRolls = campaignOf(state).typedDice.map(
    (side): Command => ({ type: "setDice", side, typed: false }),
  );
  const start = executeAll(state, ...appRolls);
  const tries = Math.min(TRIES.most, Math.max(TRIES.fewest, TRIES.daysInAll / command.days));
  const stops = stopsOf(command.days).map((days): Stop => ({ days, endings: [] }));
  let rollsDice = true;
  for (let tried = 0; tried < tries && rollsDice; tried++) {
    let [now, rested] = [start, 0];
    rollsDice = false;
    for (const { days, endings } of stops) {
      const outcome = tryOnce(now, { ...command, days: days - rested }, generatorFor(days, tried));
      if (outcome.kind === "refused") return { stops: [], refusal: outcome.reason };
      [now, rested] = [outcome.state, days];
      endings.push(now);
      rollsDice ||= outcome.rolls.length > 0;
    }
  }
  return { stops };
}

function span(numbers: number[]): string {
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  return least === most ? String(least) : `${least} to ${most}`;
}

/** A hero's health over these endings. A trouble that only some of them have comes with its chance. */
export function healthIn(endings: readonly State[], hero: string): { hp: string; troubles: string[] } {
  const statuses = endings.map((state) => statusOf(state, rowOf(state, "characters", hero)));
  const all = statuses.flatMap(({ badges, floor, posture }) => [
    ...new Set([
      ...(posture === "dead" ? ["Dead"] : []),
      ...(floor > 0 ? [`Impairment ${floor}`] : []),
      ...badges.map(({ label, value }) => `${label} ${value ?? ""}`.trim()),
    ]),
  ]);
  const troubles = [...Map.groupBy(all, (label) => label)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([label, { length }]) => {
      const percent = Math.min(95, Math.max(5, 5 * Math.round((20 * length) / endings.length)));
      return length === endings.length ? label : `≈${percent}% ${label}`;
    });
  return {
    hp: `${span(statuses.map(({ hp }) => hp))}/${span(statuses.map(({ maxHp }) => maxHp))} HP`,
    troubles,
  };
}
