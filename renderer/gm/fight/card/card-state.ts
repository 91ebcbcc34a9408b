import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Command } from "../../../../rules/commands";
import { declarationOf } from "../../../../rules/commands/declaring";
import type { Submission } from "../../../../rules/commands/execute";
import { firstRollOf } from "../../../../rules/commands/first-roll";
import type { Try } from "../../../../rules/commands/history";
import { declaredIntent } from "../../../../rules/engine/actions/declarations";
import { actionsLeft, aimsAtCreature, findAction } from "../../../../rules/engine/actions/offers";
import {
  areaOfAction,
  bestAimOf,
  candidatesFor,
  likelyTarget,
  placeArea,
  placeAreaOn,
  tryProposing,
} from "../../../../rules/engine/actions/targets";
import { type Intent, intentSchema } from "../../../../rules/engine/core/action";
import { type Combatant, combatantsIn, isOut } from "../../../../rules/engine/core/combatant";
import type { State } from "../../../../rules/engine/core/state";
import { type RollAnswer, requestsOf } from "../../../../rules/engine/dice/questions";
import { areFoes, type Point, turnWall } from "../../../../rules/geometry";
import { openEncounter } from "../../../../rules/records/lookup";
import { offersOf, usualAttackOf } from "../on-offer";
import { withTypedDice } from "./typed-dice";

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

/** The card of one action: from picking it, through aiming and setting it, to sending it. */
export class Card {
  readonly #store: CardStore;
  readonly #draft = signal<Draft>({});
  readonly #lastTarget = signal<string>();
  #sending = false;

  constructor(store: CardStore) {
    this.#store = store;
  }

  readonly #encounter = computed(() => openEncounter(this.#store.state.value).id);
  readonly #fight = computed(() => this.#store.state.value.fights.get(this.#encounter.value));
  readonly #present = computed(() => combatantsIn(this.#store.state.value, this.#encounter.value));
  readonly #pickedTarget = computed(() =>
    this.#present.value.find(({ id }) => id === this.#draft.value.target),
  );

  readonly actor = computed(
    () => this.#present.value.find(({ id }) => id === this.#draft.value.actor) ?? this.#store.actor.value,
  );
  /** What the store's actor can do. */
  readonly offers = computed(() => {
    const actor = this.#store.actor.value;
    return actor ? offersOf(this.#store.state.value, actor) : [];
  });
  readonly isArmed = computed(() => this.#draft.value.action !== undefined);
  readonly isLocked = computed(() => this.#draft.value.locked === true);

  /**
   * Whom Enter attacks with no click: the foe last attacked, or else the nearest. That is while an action has attacks
   * left, and once the GM has walked a creature up to a foe.
   */
  readonly nextVictim = computed(() => {
    const [state, actor, offers] = [this.#store.state.value, this.#store.actor.value, this.offers.value];
    const offer = offers.find(({ action }) => action.id === state.game.attackAction);
    if (!actor || !offer || offer.barred || this.isArmed.value || this.#pickedTarget.value) return undefined;
    const isOwed = offer.cost < offer.action.cost;
    const hasClosedIn = actor.character.role !== "party" && actor.token.spent.feet > 0;
    if (!isOwed && !(hasClosedIn && usualAttackOf(state, actor) === offer.action)) return undefined;
    const isOpen = (foe: Combatant) => {
      const intent = intentSchema.parse({ actor: actor.id, action: offer.action.id, target: foe.id });
      const plan = isOut(foe) || foe.token.presence !== "shown" ? undefined : tryProposing(state, intent);
      return plan && !plan.objection && (isOwed || !plan.missile);
    };
    const isLast = ({ id }: Combatant) => Number(id === this.#lastTarget.value);
    return candidatesFor(state, offer.action, actor)
      .sort((a, b) => isLast(b) - isLast(a))
      .find(isOpen);
  });

  readonly #foeInMind = computed(() => {
    const [actor, other] = [this.actor.value, this.#pickedTarget.value ?? this.#store.pointedAt.value];
    return actor && other && areFoes(actor, other) ? other : undefined;
  });

  readonly #usualAttack = computed(() => {
    const actor = this.actor.value;
    return actor && usualAttackOf(this.#store.state.value, actor, this.#foeInMind.value);
  });

  /** The action that the GM has picked, or else the attack. */
  readonly action = computed(() => {
    const [state, actor, { action, stunt }] = [this.#store.state.value, this.actor.value, this.#draft.value];
    if (!actor) return undefined;
    if (!action && !this.nextVictim.value) return this.#usualAttack.value;
    const picked = findAction(state, { actor: actor.id, action: action ?? state.game.attackAction, stunt });
    return picked?.suits?.(state, actor) === false ? undefined : picked;
  });

  /** Until a target is picked, the card follows the pointer. */
  readonly target = computed(() => {
    if (!this.action.value || !aimsAtCreature(this.action.value)) return undefined;
    if (this.#pickedTarget.value) return this.#pickedTarget.value;
    const pointedAt = this.#store.pointedAt.value;
    return pointedAt && this.wouldTarget(pointedAt) ? pointedAt : this.nextVictim.value;
  });

  readonly aimsAtArea = computed(() => this.action.value?.target === "area");
  readonly aimsWall = computed(
    () => !!this.action.value && areaOfAction(this.action.value)?.shape === "wall",
  );
  readonly isTurningWall = computed(() => this.#draft.value.turning !== undefined);

  /** Where the pointer would put the template. It is text, so that a move within a cell changes nothing. */
  readonly #hoveringArea = computed(() => {
    const at = this.aimsAtArea.value && !this.#draft.value.area ? this.#store.pointer.value : undefined;
    return at && JSON.stringify(this.#placementAt(at));
  });

  /** Whether the card is more than a preview: it has all it needs, and Enter will carry it out. */
  readonly isReady = computed(() => {
    if (this.aimsAtArea.value) return this.#draft.value.area !== undefined;
    return this.action.value?.target ? this.#pickedTarget.value !== undefined : this.isArmed.value;
  });

  readonly intent = computed((): Intent | undefined => {
    const [actor, action, target] = [this.actor.value, this.action.value, this.target.value];
    const area = this.#hoveringArea.value ? JSON.parse(this.#hoveringArea.value) : this.#draft.value.area;
    if (!actor || !action || (action.target && !target && !area)) return undefined;
    const aimed = { actor: actor.id, action: action.id, target: target?.id, area };
    return intentSchema.safeParse({ ...this.#draft.value, ...aimed }).data;
  });

  readonly proposal = computed(
    () => this.intent.value && tryProposing(this.#store.state.value, this.intent.value),
  );

  readonly isDeclaring = computed(
    () =>
      this.#fight.value?.stage === "declare" &&
      this.#fight.value.acting.includes(this.actor.value?.id ?? "") &&
      !this.action.value?.anytime,
  );

  /** The dice that the action opens with, which can be typed on the card. */
  readonly rolls = computed(() => {
    const intent = this.isReady.value && !this.isDeclaring.value ? this.intent.value : undefined;
    const question = intent && firstRollOf(this.#store.state.value, { type: "act", ...intent });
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
    this.#draft.value = { ...this.#draft.peek(), ...changes };
  }

  clear(): void {
    this.#draft.value = {};
  }

  /** Picks an action, with anything that is already set for it. One with nothing to set, such as a stance, is taken at once. */
  arm(action: string, preset: Draft = {}): void {
    const inMind = this.target.peek();
    this.#draft.value = { action, ...preset };
    const [picked, actor] = [this.action.peek(), this.actor.peek()];
    if (!picked || !actor) return;
    if (!picked.target && this.#hasNothingToSet()) void this.carryOut();
    if (!aimsAtCreature(picked) || "target" in preset) return;
    const isKept = inMind && areFoes(actor, inMind) === (picked.target === "foe");
    const intent = intentSchema.parse({ ...this.#draft.peek(), actor: actor.id });
    this.amend({
      target: isKept ? inMind.id : likelyTarget(this.#store.state.peek(), picked, actor, intent),
    });
  }

  pickTarget(id: string): void {
    this.#aimAt(id);
    if (this.isDeclaring.peek() && this.#hasNothingToSet()) void this.carryOut();
  }

  /** Ticks or unticks one of the plan's parts. A feature that takes only so many lets go of the last. */
  tick(id: string, isTaken: boolean): void {
    const { parts = [], action, area } = this.proposal.peek() ?? {};
    const others = parts
      .filter(({ included, target }) => included && target.id !== id)
      .map(({ target }) => target.id);
    const taken = isTaken ? [id, ...others] : others;
    this.amend({ spared: parts.map(({ target }) => target.id).filter((each) => !taken.includes(each)) });
    if (action && aimsAtCreature(action) && !area) this.amend({ group: taken });
  }

  /** Lays the template down, as aimed from this point of the map. A wall takes one click to start and one to turn. */
  pickPlace(point: Point): void {
    const placed = this.#placementAt(point);
    const startsWall = this.aimsWall.peek() && !this.isTurningWall.peek();
    const [turning, area] = startsWall ? [placed, undefined] : [undefined, placed];
    this.amend({ turning, area, spared: undefined });
  }

  /** Makes a preview ready where it stands, or else aims at the nearest, or an area where it does most. */
  settleAim(): void {
    const { target, area } = this.intent.peek() ?? {};
    if (target || area) this.amend({ target, area, turning: undefined });
    else if (this.aimsAtArea.peek()) this.#layBest();
    else this.cycleTarget(1);
  }

  #layBest(): void {
    const [state, action, actor] = [this.#store.state.peek(), this.action.peek(), this.actor.peek()];
    if (!action || !actor) return;
    const foe = bestAimOf(
      state,
      action,
      actor,
      intentSchema.parse({ ...this.#draft.peek(), actor: actor.id }),
    );
    if (!foe) return;
    this.#aimAt(foe.id);
    this.amend({ area: placeAreaOn(state, action, actor, foe) });
  }

  cycleTarget(by: 1 | -1): boolean {
    const [state, action, actor] = [this.#store.state.peek(), this.action.peek(), this.actor.peek()];
    if (!action?.target || !actor) return false;
    const candidates = candidatesFor(state, action, actor);
    const index = candidates.findIndex(({ id }) => id === this.#pickedTarget.peek()?.id);
    const next = candidates.at(index < 0 ? 0 : (index + by) % candidates.length);
    if (next) this.#aimAt(next.id);
    if (next && this.aimsAtArea.peek()) this.amend({ area: placeAreaOn(state, action, actor, next) });
    return true;
  }

  /** `answers` has one for each of `rolls`. Without them, each side rolls as the campaign says. */
  async carryOut(answers?: RollAnswer[]): Promise<void> {
    const intent = this.intent.peek();
    if (!intent) return;
    if (this.isDeclaring.peek()) {
      if (await this.#send(declarationOf(intent, this.proposal.peek()))) this.#store.select([]);
      return;
    }
    this.#lastTarget.value = intent.target;
    const { typedDice, given } = withTypedDice(answers ? this.rolls.peek() : [], answers ?? []);
    await this.#send({ type: "act", ...intent, typedDice }, { answers: given });
  }

  /** Carries it out with the dice of a try that was undone. */
  async repeat({ command, rolls }: Try): Promise<void> {
    const intent = this.intent.peek();
    const typedDice = command.type === "act" ? command.typedDice : undefined;
    if (intent) await this.#send({ type: "act", ...intent, typedDice }, { sameDice: rolls });
  }

  /** Keeps the card and the selection in step with the turn. Returns a way to stop. */
  followTurns(): () => void {
    const fight = this.#fight;
    const whoseTurn = computed(() =>
      [this.#encounter.value, fight.value?.round, fight.value?.acting[0]].join(),
    );
    const whoActs = computed(() => [this.#store.actor.value?.id, fight.value?.stage].join());
    const stops = [
      effect(() => void (whoseTurn.value && this.#store.select([]))),
      effect(() => void (whoActs.value && untracked(() => this.#openDeclaration()))),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** A new actor starts with an empty card, or with what it declared. */
  #openDeclaration(): void {
    const [actor, fight] = [this.#store.actor.value, this.#fight.value];
    const isDue = actor && fight?.stage === "act" && actionsLeft(actor) > 0;
    const declared = isDue ? fight.declarations.find(({ token }) => token === actor.id) : undefined;
    this.#draft.value = declared ? { ...declaredIntent(declared), locked: true } : {};
  }

  async #send(command: Command, dice: Pick<Submission, "answers" | "sameDice"> = {}): Promise<boolean> {
    if (this.#sending) return false;
    // The card has already shown the objection, and its button says "anyway".
    const force = !this.isDeclaring.peek() && this.proposal.peek()?.objection !== undefined;
    const sent = this.#draft.peek();
    this.#sending = true;
    const taken = await this.#store.send(command, { ...dice, force });
    this.#sending = false;
    if (taken && this.#draft.peek() === sent) this.clear();
    return taken;
  }

  #placementAt(point: Point): Intent["area"] {
    const [state, action, actor] = [this.#store.state.value, this.action.value, this.actor.value];
    const { turning } = this.#draft.value;
    if (turning) return turnWall(openEncounter(state).map.grid, turning, point);
    return action && actor && placeArea(state, action, actor, point);
  }

  #aimAt(target: string): void {
    // Overrides were rulings on the line to another target.
    this.amend({ target, switches: {}, turning: undefined });
    if (this.action.peek()?.feature) this.amend({ group: undefined, spared: undefined });
  }

  #hasNothingToSet(): boolean {
    const plan = this.proposal.peek();
    if (!plan || plan.parts || this.#draft.peek().stunt) return false;
    if (plan.choices?.some(({ options }) => !options || options.length > 1)) return false;
    return this.isDeclaring.peek() || (!plan.check && !plan.objection);
  }
}
