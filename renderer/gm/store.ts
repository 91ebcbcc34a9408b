import { batch, computed, signal } from "@preact/signals";
import type { Command } from "../../rules/engine/commands";
import type { Submission } from "../../rules/engine/execute";
import { boardOf } from "../../rules/engine/fight/board";
import { combatantsIn } from "../../rules/engine/fight/combatant";
import type { LogEvent } from "../../rules/engine/play/log";
import type { Answer } from "../../rules/engine/play/questions";
import {
  type Commit,
  type LogEntry,
  logAfter,
  type Snapshot,
  type Standing,
} from "../../rules/engine/protocol/campaign";
import { campaignOf, openEncounter, type State } from "../../rules/engine/records/state";
import { applyChanges } from "../../rules/engine/records/tables";
import { stateFrom } from "../../rules/games";
import { call, on } from "./bridge";
import { warn, withdrawOffer } from "./ui";

/** The window's copy of what the main process has committed. Nothing here changes but by its word. */
interface Mirror {
  file: string;
  state: State;
  log: readonly LogEntry[];
  standing: Standing;
}

const mirror = signal<Mirror>();

function part<T>(pick: (whole: Mirror) => T) {
  return computed(() => {
    if (!mirror.value) throw new Error("The campaign has not been read yet.");
    return pick(mirror.value);
  });
}

export const campaignFile = part(({ file }) => file);
export const state = part((whole) => whole.state);
export const log = part((whole) => whole.log);
export const pending = part(({ standing }) => standing.pending);
export const undoLabel = part(({ standing }) => standing.undo);
export const redoLabel = part(({ standing }) => standing.redo);

export const campaign = computed(() => campaignOf(state.value));
export const encounter = computed(() => openEncounter(state.value));
export const fight = computed(() => state.value.fights.get(encounter.value.id));
export const board = computed(() => boardOf(state.value, encounter.value.id));
export const combatants = computed(() => combatantsIn(state.value, encounter.value.id));

const eventListeners: ((events: readonly LogEvent[]) => void)[] = [];
const rewindListeners: (() => void)[] = [];

/** Hears what each new command has logged, for the life of the window. */
export function onEvents(listener: (events: readonly LogEvent[]) => void): void {
  eventListeners.push(listener);
}

/** Hears of an undo, a redo or another campaign just before it shows, for the life of the window. */
export function onRewind(listener: () => void): void {
  rewindListeners.push(listener);
}

function open({ file, rows, log: entries, ...standing }: Snapshot): void {
  for (const listener of rewindListeners) listener();
  mirror.value = { file, state: stateFrom(rows), log: entries, standing };
}

function follow(commit: Commit): void {
  const before = mirror.peek();
  const { changes, step, ...standing } = commit;
  if (!before) return;
  if (step && step.kind !== "fresh") for (const listener of rewindListeners) listener();
  batch(() => {
    withdrawOffer();
    const after = changes.length > 0 ? applyChanges(before.state, changes) : before.state;
    mirror.value = { file: before.file, state: after, log: logAfter(before.log, commit), standing };
  });
  if (step?.kind === "fresh") for (const listener of eventListeners) listener(step.entry.events);
}

export async function connect(): Promise<void> {
  on("campaign.opened", open);
  on("campaign.committed", follow);
  open(await call("campaign.read"));
}

/** Resolves to whether the command was taken, once `state` shows it. A refusal is explained on screen. */
export async function send(command: Command, more: Omit<Submission, "command"> = {}): Promise<boolean> {
  const verdict = await call("campaign.submit", { command, ...more }).catch(warn);
  if (verdict?.kind !== "refused") return verdict !== undefined;
  const force = { label: "Do it anyway", take: () => void send(command, { ...more, force: true }) };
  warn(verdict.reason, verdict.forcible ? force : undefined);
  return false;
}

export async function answer(given: Answer): Promise<void> {
  const submission = pending.peek()?.submission;
  if (!submission) return;
  await send(submission.command, {
    force: submission.force,
    answers: [...(submission.answers ?? []), given],
  });
}

export const cancelQuestion = () => void call("campaign.cancel-question").catch(warn);
export const undo = () => void call("campaign.undo").catch(warn);
export const redo = () => void call("campaign.redo").catch(warn);
