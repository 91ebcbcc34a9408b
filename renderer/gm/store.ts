import { batch, computed, effect, signal } from "@preact/signals";
import { dequal } from "dequal";
import type { Command } from "../../rules/commands";
import type { Submission } from "../../rules/commands/execute";
import {
  type Commit,
  type HistoryStatus,
  type LogEntry,
  logAfter,
  QUESTION_IS_GONE,
} from "../../rules/commands/history";
import { combatantsIn } from "../../rules/engine/core/combatant";
import type { LogEvent } from "../../rules/engine/core/log";
import type { State } from "../../rules/engine/core/state";
import type { Answer } from "../../rules/engine/dice/questions";
import { boardOf } from "../../rules/engine/fight/board";
import { stateFrom } from "../../rules/games";
import type { Snapshot } from "../../rules/protocol/campaign";
import { campaignOf, openEncounter } from "../../rules/records/lookup";
import { applyChanges, type Change } from "../../rules/records/tables";
import { call, on } from "./bridge";
import { firstRead } from "./first-read";
import { warn, withdrawOffer } from "./ui";
import { campaignIdentity, noteCampaign, noteFailedSave, retryUnsaved, saveTyped } from "./unsaved";

/** The window's copy of what the main process has committed. Nothing here changes but by its word. */
interface Mirror {
  file: string;
  state: State;
  log: readonly LogEntry[];
  historyStatus: HistoryStatus;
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
export const pending = part(({ historyStatus }) => historyStatus.pending);
export const lastTry = part(({ historyStatus }) => historyStatus.lastTry);
export const undoLabel = part(({ historyStatus }) => historyStatus.undo);
export const redoLabel = part(({ historyStatus }) => historyStatus.redo);

export const campaign = computed(() => campaignOf(state.value));
export const encounter = computed(() => openEncounter(state.value));
export const fight = computed(() => state.value.fights.get(encounter.value.id));
export const board = computed(() => boardOf(state.value, encounter.value.id));
export const combatants = computed(() => combatantsIn(state.value, encounter.value.id));

const eventListeners: ((events: readonly LogEvent[]) => void)[] = [];
const anticipationListeners: ((likely: State) => void)[] = [];
const rewindListeners: (() => void)[] = [];

/** Hears what each new command has logged, for the life of the window. */
export function onEvents(listener: (events: readonly LogEvent[]) => void): void {
  eventListeners.push(listener);
}

/** Hears of an undo, a redo or another campaign just before it shows, for the life of the window. */
export function onRewind(listener: () => void): void {
  rewindListeners.push(listener);
}

/** Hears of a state that the next command is likely to make, for the life of the window. */
export function onAnticipated(listener: (likely: State) => void): void {
  anticipationListeners.push(listener);
}

function open({ file, identity, rows, log: entries, ...historyStatus }: Snapshot): void {
  for (const listener of rewindListeners) listener();
  noteCampaign(identity);
  mirror.value = { file, state: stateFrom(rows), log: entries, historyStatus };
  retryUnsaved();
}

let anticipated: { before: State; changes: readonly Change[]; after: State } | undefined;

/** An anticipated state is used again, since all that was worked out for it is kept by its identity. */
function stateAfter(before: State, changes: readonly Change[]): State {
  const likely = anticipated;
  anticipated = undefined;
  return likely?.before === before && dequal(likely.changes, changes)
    ? likely.after
    : applyChanges(before, changes);
}

function follow(commit: Commit): void {
  const before = mirror.peek();
  const { changes, step, setAside, questionIsGone, ...historyStatus } = commit;
  if (!before) return;
  // A question that outlasts a step stays the same object, so that its card keeps what is typed into it.
  const asked = before.historyStatus.pending;
  if (JSON.stringify(asked) === JSON.stringify(commit.pending)) historyStatus.pending = asked;
  if (step && step.kind !== "fresh") for (const listener of rewindListeners) listener();
  batch(() => {
    withdrawOffer();
    const after = stateAfter(before.state, changes);
    mirror.value = { file: before.file, state: after, log: logAfter(before.log, commit), historyStatus };
  });
  if (questionIsGone) warn(QUESTION_IS_GONE);
  if (setAside)
    warn(`The open question no longer fits, and was put away: “${setAside}”. Undo brings it back.`);
  if (step?.kind === "fresh") for (const listener of eventListeners) listener(step.entry.events);
}

export async function connect(): Promise<void> {
  on("campaign.opened", open);
  on("campaign.committed", follow);
  open(await firstRead);
}

/** Resolves to whether the command was taken, once `state` shows it. A refusal is explained on screen. */
export async function send(command: Command, more: Omit<Submission, "command"> = {}): Promise<boolean> {
  retryUnsaved();
  const verdict = await call("campaign.submit", { command, ...more }).catch(warn);
  if (verdict?.kind === "refused" && verdict.unsaved) noteFailedSave();
  if (verdict?.kind !== "refused") return verdict !== undefined;
  const force = { label: "Do it anyway", take: () => void send(command, { ...more, force: true }) };
  warn(verdict.reason, verdict.forcible ? force : undefined);
  return false;
}

let isConfirming = false;

/** For a dialog that stays open until its command is taken, where a second Enter would send it again. */
export async function sendOnce(command: Command): Promise<boolean> {
  if (isConfirming) return false;
  isConfirming = true;
  const isTaken = await send(command);
  isConfirming = false;
  return isTaken;
}

/** Has a command worked out ahead, if it is likely to be sent next. Whatever is wrong with it is told when it is. */
export async function anticipate(command: Command, more: Omit<Submission, "command"> = {}): Promise<void> {
  const before = state.peek();
  const changes = await call("campaign.anticipate", { command, ...more }).catch(() => undefined);
  if (!changes || state.peek() !== before) return;
  anticipated = { before, changes, after: applyChanges(before, changes) };
  for (const listener of anticipationListeners) listener(anticipated.after);
}

/** For typed text whose field goes as it is sent. If the file cannot take it, it is sent again when it can. */
export function sendTyped(command: Command, campaign = campaignIdentity()): void {
  void saveTyped(
    command,
    campaign,
    () => send(command),
    () => sendTyped(command, campaign),
  );
}

let isAnswering = false;

/** A second press before the first is through would answer a question that the GM has not seen. */
export async function answer(given: Answer): Promise<void> {
  const id = pending.peek()?.id;
  if (isAnswering || !id) return;
  isAnswering = true;
  const verdict = await call("campaign.answer", { id, answer: given }).catch(warn);
  isAnswering = false;
  if (verdict?.kind === "refused") warn(verdict.reason);
}

export function questionsSettled(): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const stop = effect(() => (pending.value ? undefined : resolve()));
  return promise.finally(stop);
}

export const cancelQuestion = () => void call("campaign.cancel-question").catch(warn);
export const undo = () => void call("campaign.undo").catch(warn);
export const redo = () => void call("campaign.redo").catch(warn);
