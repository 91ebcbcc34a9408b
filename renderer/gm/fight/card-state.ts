import { computed, effect, signal, untracked } from "@preact/signals";
import type { Action, Intent } from "../../../rules/engine/actions/action";
import { type Offer, offersFor, type Proposal, propose } from "../../../rules/engine/actions/offers";
import { areFoes, type Combatant, isOut } from "../../../rules/engine/fight/combatant";
import { Refusal } from "../../../rules/engine/play/refusal";
import { distance } from "../../../rules/geometry";
import { carried } from "../map/live";
import { actor, hovered, select } from "../map/selection";
import { board, combatants, encounter, fight, send, state } from "../store";

type Draft = Partial<Pick<Intent, "action" | "target" | "choices" | "switches" | "adHoc">>;

/** What the GM has set on the card so far. */
const draft = signal<Draft>({});

export const offers = computed(() => (actor.value ? offersFor(state.value, actor.value) : []));

/** The action that the GM has picked, or else the attack. */
export const action = computed(
  () =>
    offers.value.find((offer) => offer.action.id === (draft.value.action ?? state.value.game.attackAction))
      ?.action,
);

export const isArmed = computed(() => draft.value.action !== undefined);

const pickedTarget = computed(() => combatants.value.find(({ id }) => id === draft.value.target));

/** Whether a click on this combatant would aim at it, rather than select it. */
export function wouldTarget(other: Combatant): boolean {
  const wanted = action.value?.target;
  if (!actor.value || !wanted || other.token.presence === "staged") return false;
  if (isArmed.value) return wanted === "ally" || other.id !== actor.value.id;
  return areFoes(actor.value, other);
}

/** Until a target is picked, the card follows the pointer. */
export const target = computed(() => {
  const pointedAt = hovered.value && !carried.value && wouldTarget(hovered.value) ? hovered.value : undefined;
  return action.value?.target ? (pickedTarget.value ?? pointedAt) : undefined;
});

/** Whether the card is more than a preview: it has all it needs, and Enter will carry it out. */
export const isReady = computed(() =>
  action.value?.target ? pickedTarget.value !== undefined : isArmed.value,
);

export const intent = computed((): Intent | undefined => {
  if (!actor.value || !action.value || (action.value.target && !target.value)) return undefined;
  const { choices = {}, switches = {}, adHoc = 0 } = draft.value;
  return {
    actor: actor.value.id,
    action: action.value.id,
    target: target.value?.id,
    choices,
    switches,
    adHoc,
  };
});

export function tryProposing(wanted: Intent): Proposal | undefined {
  try {
    return propose(state.value, wanted);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export const proposal = computed(() => intent.value && tryProposing(intent.value));

export const isDeclaring = computed(
  () => fight.value?.stage === "declare" && fight.value.acting.includes(actor.value?.id ?? ""),
);

export function amend(changes: Draft): void {
  draft.value = { ...draft.peek(), ...changes };
}

export function clearCard(): void {
  draft.value = {};
}

export function pickTarget(id: string): void {
  // Overrides were rulings on the line to another target.
  amend({ target: id, switches: {} });
  if (isDeclaring.peek()) void carryOut();
}

/** Those whom the action suits as targets, the nearest first. */
function candidatesFor({ target: wanted }: Action, from: Combatant): Combatant[] {
  const suits = (other: Combatant) =>
    other.token.presence !== "staged" &&
    other.status.posture !== "dead" &&
    (wanted === "foe" ? areFoes(from, other) : !areFoes(from, other));
  const remoteness = (other: Combatant) =>
    distance(board.peek(), from.figure, other.figure) + (wanted === "foe" && isOut(other) ? 10_000 : 0);
  return combatants
    .peek()
    .filter(suits)
    .sort((a, b) => remoteness(a) - remoteness(b));
}

export function cycleTarget(by: 1 | -1): boolean {
  const [wanted, from] = [action.peek(), actor.peek()];
  if (!wanted?.target || !from) return false;
  const candidates = candidatesFor(wanted, from);
  const index = candidates.findIndex(({ id }) => id === pickedTarget.peek()?.id);
  const next = candidates.at(index < 0 ? 0 : (index + by) % candidates.length);
  if (next) amend({ target: next.id, switches: {} });
  return true;
}

/** Picks an action from the bar. One with nothing to set, such as a stance, is taken at once. */
export function arm({ action: picked, barred }: Offer): void {
  const keepsTarget = picked.target === action.peek()?.target;
  draft.value = {
    action: picked.id,
    target: keepsTarget ? (pickedTarget.peek() ?? target.peek())?.id : undefined,
  };
  const plan = proposal.peek();
  if (picked.target || !plan) return;
  const nothingToSet = !plan.check && !plan.choices?.length && !barred && !plan.objection;
  if (nothingToSet || isDeclaring.peek()) void carryOut();
}

/** With faces, the actor's side rolls real dice from now on; with "app", the app's. */
export async function carryOut(dice?: number[] | "app"): Promise<void> {
  const wanted = intent.peek();
  if (!wanted) return;
  const declaring = isDeclaring.peek();
  const command = declaring
    ? ({ type: "declare", token: wanted.actor, action: wanted.action, target: wanted.target } as const)
    : ({ type: "act", ...wanted, typedDice: dice && dice !== "app" } as const);
  const answers = Array.isArray(dice) ? [{ faces: dice }] : [];
  // The card has already shown the objection, and its button says "anyway".
  if (!(await send(command, { answers, force: proposal.peek()?.objection !== undefined }))) return;
  clearCard();
  if (declaring) select([]);
}

const whoseTurn = computed(() => [encounter.value.id, fight.value?.round, fight.value?.acting[0]].join());
const whoActs = computed(() => [actor.value?.id, fight.value?.stage].join());

/** Keeps the card and the selection in step with the turn. Returns a way to stop. */
export function followTurns(): () => void {
  const stops = [
    effect(() => {
      if (whoseTurn.value) select([]);
    }),
    effect(() => {
      if (whoActs.value) untracked(openDeclaration);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** A new actor starts with an empty card, or with what it declared. */
function openDeclaration(): void {
  const { stage, declarations } = fight.value ?? {};
  const declared = stage === "act" ? declarations?.find(({ token }) => token === actor.value?.id) : undefined;
  draft.value = { action: declared?.action, target: declared?.target };
}
