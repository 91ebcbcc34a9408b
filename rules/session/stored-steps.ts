import { LOG_LENGTH } from "../commands/history";
import type { LogEvent } from "../engine/core/log";
import type { State } from "../engine/core/state";
import { applyChanges, reverseChanges } from "../records/tables";
import { refuseGaps, whatIsWrong } from "./checks";
import type { SessionStore } from "./store";

/** What undoing or redoing a step leads to. Nothing unchecked is written, so a damaged one is refused here. */
export function readStep(store: SessionStore, from: State, sequence: number, kind: "undone" | "redone") {
  try {
    const step = store.step(sequence);
    const changes = kind === "undone" ? reverseChanges(step.changes) : step.changes;
    const state = applyChanges(from, changes);
    refuseGaps(state);
    const [earlier] = store.entries(sequence - LOG_LENGTH, sequence - LOG_LENGTH);
    return { ...step, changes, state, earlier };
  } catch (error) {
    const label = store.label(sequence) ?? "That step";
    throw new Error(
      `“${label}” cannot be ${kind}, because what the file holds for it is damaged. The campaign is unchanged. ${whatIsWrong(error)}`,
    );
  }
}

/** The latest steps up to `cursor`, oldest first, each with the campaign as it stood afterwards. */
export function* pastSteps(
  store: SessionStore,
  present: State,
  cursor: number,
  most: number,
): Generator<{ state: State; events: LogEvent[] }> {
  const latestFirst = [];
  for (let sequence = cursor; latestFirst.length < most && store.label(sequence) !== undefined; sequence--)
    latestFirst.push(store.step(sequence));
  let state = applyChanges(
    present,
    latestFirst.flatMap(({ changes }) => reverseChanges(changes)),
  );
  for (const { changes, entry } of latestFirst.toReversed()) {
    state = applyChanges(state, changes);
    yield { state, events: entry.events };
  }
}
