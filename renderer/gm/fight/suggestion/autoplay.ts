import { signal } from "@preact/signals";
import type { Command } from "../../../../rules/commands";
import { tryProposing } from "../../../../rules/engine/actions/targets";
import { type Combatant, combatantOf, isOut } from "../../../../rules/engine/core/combatant";
import { sameCell } from "../../../../rules/geometry";
import type { TurnSoFar } from "../../../../rules/tactics/player/step";
import { commandsOf, type Step } from "../../../../rules/tactics/player/step";
import { type Suggestion, suggest } from "../../../../rules/tactics/suggestion";
import { actor } from "../../map/state/selection";
import { fight, onEvents, onRewind, pending, questionsSettled, send, state } from "../../store";

/** Long enough for the players to see one thing before the next happens. */
const AFTER_WALK_MS = 500;
const AFTER_DEED_MS = 1_200;

/** The step that is being played. */
export const playing = signal<Suggestion>();

let run: AbortController | undefined;
let stepsTaken = 0;

export function stopPlaying(): void {
  run?.abort();
  playing.value = undefined;
}

onRewind(stopPlaying);
onEvents(() => {
  stepsTaken += 1;
});

/** Whoever is up, if the GM plays them. */
export function foeUp(): Combatant | undefined {
  const [up, current] = [actor.value, fight.value];
  const isDue = up && current?.stage === "act" && current.acting.includes(up.id);
  return isDue && up.character.role !== "party" && !isOut(up) ? up : undefined;
}

/** False if the rules refused it, or the GM took back a question that it led to. */
async function carryOut(command: Command): Promise<boolean> {
  const before = stepsTaken;
  await send(command);
  await questionsSettled();
  return stepsTaken > before;
}

/** A trap or a reaction may have ended the walk, or spoilt the deed. The rest is then thought out afresh. */
function isCutShort({ actor: token, to, intent }: Step): boolean {
  const walker = combatantOf(state.peek(), token);
  if (isOut(walker) || (to !== undefined && !sameCell(walker.token.at, to))) return true;
  const plan = intent && tryProposing(state.peek(), intent);
  return intent !== undefined && (!plan || plan.objection !== undefined);
}

let endPause: (() => void) | undefined;

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    endPause = resolve;
    setTimeout(resolve, ms);
  });
}

/** Goes on without waiting for the players to take in the last thing. */
export function hurry(): void {
  endPause?.();
}

async function playStep(step: Step, stopped: AbortSignal): Promise<void> {
  for (const command of commandsOf(step)) {
    if (stopped.aborted) return;
    if (!(await carryOut(command))) return stopPlaying();
    await pause(command.type === "act" ? AFTER_DEED_MS : AFTER_WALK_MS);
    if (command.type === "move" && !stopped.aborted && isCutShort(step)) return;
  }
}

async function playTurn(token: string, stopped: AbortSignal): Promise<void> {
  const soFar: TurnSoFar = { steps: [], refused: [] };
  const goesOn = () => !stopped.aborted && fight.peek()?.acting.includes(token);
  while (goesOn()) {
    const suggestion = suggest(state.peek(), token, soFar);
    if (!suggestion.step) break;
    playing.value = suggestion;
    await playStep(suggestion.step, stopped);
    soFar.steps.push(suggestion.step);
  }
  if (goesOn() && !(await carryOut({ type: "nextTurn", token }))) stopPlaying();
}

/** Any key or click takes the fight back, but for Enter and those that answer a question. */
function stopAtAnyInput(signal: AbortSignal): void {
  function interrupt(event: Event): void {
    const isEnter = event instanceof KeyboardEvent && event.key === "Enter";
    if (!isEnter && !pending.peek()) stopPlaying();
  }
  for (const input of ["keydown", "pointerdown"])
    window.addEventListener(input, interrupt, { capture: true, signal });
}

/** Plays the turn of the foe who is up, or every foe's until it is a hero's turn or a new round. */
export async function playSuggested(extent: "turn" | "group"): Promise<void> {
  stopPlaying();
  const own = new AbortController();
  run = own;
  stopAtAnyInput(own.signal);
  const round = fight.peek()?.round;
  for (let foe = foeUp(); foe && !own.signal.aborted; foe = foeUp()) {
    await playTurn(foe.id, own.signal);
    if (extent === "turn" || fight.peek()?.round !== round) break;
  }
  if (run === own) stopPlaying();
}
