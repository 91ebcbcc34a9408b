import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Command } from "../../../../rules/commands";
import type { Submission } from "../../../../rules/commands/execute";
import { firstRollOf } from "../../../../rules/commands/first-roll";
import { aimsAtCreature, findAction } from "../../../../rules/engine/actions/offers";
import { areaOfAction, placeArea, tryProposing } from "../../../../rules/engine/actions/targets";
import { type Intent, intentSchema } from "../../../../rules/engine/core/action";
import { type Combatant, combatantsIn } from "../../../../rules/engine/core/combatant";
import type { State } from "../../../../rules/engine/core/state";
import { requestsOf } from "../../../../rules/engine/dice/questions";
import { areFoes, type Point, turnWall } from "../../../../rules/geometry";
import { openEncounter } from "../../../../rules/records/lookup";
import { offersOf, usualAttackOf } from "../on-offer";
import { nextVictimOf } from "./next-victim";

/** All that the card needs of the window. */
export interface CardStore {
  state: ReadonlySignal<State>;
  /** Whose actions are on offer. */
  actor: ReadonlySignal<Combatant | undefined>;
  pointedAt: ReadonlySignal<Combatant | undefined>;
  /** Where on the map the pointer is. */
  pointer: ReadonlySignal<Point | undefined>;
  select(ids: readonly string[]): void;
  send(command: Command, more: Omit<Submission, "command">): Promise<boolean>;
}

/** What the GM has set on the card so far. Its `actor` stands in for the store's. */
export interface Draft extends Partial<Intent> {
  /** It holds what was declared, and its choices cannot be changed. */
  locked?: boolean;
  /** A wall whose first cell is set, and which turns with the pointer until the next click. */
  turning?: Intent["area"];
}

/** The card of one action: its draft, and all that follows from that. `picking.ts` fills it in, and `sending.ts` sends it. */
export class Card {
  readonly draft = signal<Draft>({});
  readonly lastTarget = signal<string>();
  isSending = false;

  constructor(readonly store: CardStore) {}

  readonly encounter = computed(() => openEncounter(this.store.state.value).id);
  readonly fight = computed(() => this.store.state.value.fights.get(this.encounter.value));
  readonly #present = computed(() => combatantsIn(this.store.state.value, this.encounter.value));
  readonly pickedTarget = computed(() =>
    this.#present.value.find(({ id }) => id === this.draft.value.target),
  );

  readonly actor = computed(
    () => this.#present.value.find(({ id }) => id === this.draft.value.actor) ?? this.store.actor.value,
  );
  /** What the store's actor can do. */
  readonly offers = computed(() => {
    const actor = this.store.actor.value;
    return actor ? offersOf(this.store.state.value, actor) : [];
  });
  readonly isArmed = computed(() => this.draft.value.action !== undefined);
  readonly isLocked = computed(() => this.draft.value.locked === true);

  /** Whom Enter attacks with no click. */
  readonly nextVictim = computed(() => {
    const actor = this.store.actor.value;
    if (!actor || this.isArmed.value || this.pickedTarget.value) return undefined;
    return nextVictimOf(this.store.state.value, actor, this.lastTarget.value);
  });

  readonly #foeInMind = computed(() => {
    const [actor, other] = [this.actor.value, this.pickedTarget.value ?? this.store.pointedAt.value];
    return actor && other && areFoes(actor, other) ? other : undefined;
  });

  readonly #usualAttack = computed(() => {
    const actor = this.actor.value;
    return actor && usualAttackOf(this.store.state.value, actor, this.#foeInMind.value);
  });

  /** The action that the GM has picked, or else the attack. */
  readonly action = computed(() => {
    const [state, actor, { action, stunt }] = [this.store.state.value, this.actor.value, this.draft.value];
    if (!actor) return undefined;
    if (!action && !this.nextVictim.value) return this.#usualAttack.value;
    const picked = findAction(state, { actor: actor.id, action: action ?? state.game.attackAction, stunt });
    return picked?.suits?.(state, actor) === false ? undefined : picked;
  });

  /** Until a target is picked, the card follows the pointer. */
  readonly target = computed(() => {
    if (!this.action.value || !aimsAtCreature(this.action.value)) return undefined;
    if (this.pickedTarget.value) return this.pickedTarget.value;
    const pointedAt = this.store.pointedAt.value;
    return pointedAt && this.wouldTarget(pointedAt) ? pointedAt : this.nextVictim.value;
  });

  readonly aimsAtArea = computed(() => this.action.value?.target === "area");
  readonly aimsWall = computed(
    () => !!this.action.value && areaOfAction(this.action.value)?.shape === "wall",
  );
  readonly isTurningWall = computed(() => this.draft.value.turning !== undefined);

  /** Where the pointer would put the template. It is text, so that a move within a cell changes nothing. */
  readonly #hoveringArea = computed(() => {
    const at = this.aimsAtArea.value && !this.draft.value.area ? this.store.pointer.value : undefined;
    return at && JSON.stringify(this.placementAt(at));
  });

  /** Whether the card is more than a preview: it has all it needs, and Enter will carry it out. */
  readonly isReady = computed(() => {
    if (this.aimsAtArea.value) return this.draft.value.area !== undefined;
    return this.action.value?.target ? this.pickedTarget.value !== undefined : this.isArmed.value;
  });

  readonly intent = computed((): Intent | undefined => {
    const [actor, action, target] = [this.actor.value, this.action.value, this.target.value];
    const area = this.#hoveringArea.value ? JSON.parse(this.#hoveringArea.value) : this.draft.value.area;
    if (!actor || !action || (action.target && !target && !area)) return undefined;
    const aimed = { actor: actor.id, action: action.id, target: target?.id, area };
    return intentSchema.safeParse({ ...this.draft.value, ...aimed }).data;
  });

  readonly proposal = computed(
    () => this.intent.value && tryProposing(this.store.state.value, this.intent.value),
  );

  readonly isDeclaring = computed(
    () =>
      this.fight.value?.stage === "declare" &&
      this.fight.value.acting.includes(this.actor.value?.id ?? "") &&
      !this.action.value?.anytime,
  );

  /** The dice that the action opens with, which can be typed on the card. */
  readonly rolls = computed(() => {
    const isAimed = this.isReady.value || this.nextVictim.value;
    const intent = isAimed && !this.isDeclaring.value ? this.intent.value : undefined;
    const question = intent && firstRollOf(this.store.state.value, { type: "act", ...intent });
    return question ? requestsOf(question) : [];
  });

  /** Whether a click on this combatant would aim at it, rather than select it. */
  wouldTarget(other: Combatant): boolean {
    const [actor, wanted] = [this.actor.value, this.action.value?.target];
    if (!actor || !wanted || wanted === "area" || other.token.presence === "staged") return false;
    const isGmsPick = this.isArmed.value && !this.isLocked.value;
    if (isGmsPick) return wanted === "ally" || other.id !== actor.id;
    return wanted === "foe" && areFoes(actor, other) && other.status.posture !== "dead";
  }

  amend(changes: Draft): void {
    this.draft.value = { ...this.draft.peek(), ...changes };
  }

  clear(): void {
    this.draft.value = {};
  }

  /** Where a template would lie, as aimed from this point of the map. */
  placementAt(point: Point): Intent["area"] {
    const [state, action, actor] = [this.store.state.value, this.action.value, this.actor.value];
    const { turning } = this.draft.value;
    if (turning) return turnWall(openEncounter(state).map.grid, turning, point);
    return action && actor && placeArea(state, action, actor, point);
  }
}
