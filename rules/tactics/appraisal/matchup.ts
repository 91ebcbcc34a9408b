import { getOrCreate } from "../../basics/get-or-create";
import { lazy } from "../../basics/lazy";
import { type Offer, offersFor } from "../../engine/actions/offers";
import type { Action, Intent, Plan } from "../../engine/core/action";
import { statusOf } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { STOCK } from "../../engine/features/actions";
import { areaFor } from "../../engine/features/aim";
import { FEET_PER_CELL } from "../../geometry";
import type { Character } from "../../records/character";
import { isPartlyByHand } from "../../records/features/nesting";
import { applyChanges } from "../../records/tables";
import { ActionOption, type Option, type Stakes } from "./action-option";
import { duelOf, FARTHEST_FEET, partsOf } from "./duel";
import { planIn, type Trial, trialOf } from "./trial";

/** Beyond this, distance changes the chance of an attack but not what it does. */
const BEYOND_REACH = 15;

/** Far distances are taken together, as the farthest of their kind. */
function rounded(feet: number): number {
  const step = feet <= 30 ? FEET_PER_CELL : 15;
  return Math.max(FEET_PER_CELL, Math.ceil(feet / step) * step);
}

const isAtFoe = ({ target }: Action) => target === "foe";
const isAreaAction = ({ feature }: Action) => areaFor(feature?.activity) !== undefined;

/** What is the same for two kinds of combatant whatever their conditions: what each action does, and the stakes. */
export class PairValues {
  readonly #trials = new Map<string, Trial>();
  readonly #duels = new Map<number, State>();

  constructor(
    readonly field: State,
    readonly actor: Character,
    readonly target: Character,
    private readonly reverse: () => PairValues,
  ) {}

  readonly stakes: Stakes = {
    mine: lazy(() => Math.max(...this.#plainWorths(), 0)),
    theirs: () => this.reverse().stakes.mine(),
  };

  trial(action: Action, choices: Intent["choices"], feet: number): Trial {
    const near = isAreaAction(action) ? FEET_PER_CELL : Math.min(feet, BEYOND_REACH);
    return getOrCreate(this.#trials, `${action.id} ${near} ${JSON.stringify(choices)}`, () => {
      const duel = this.#duelAt(near);
      const own = offersIn(duel).find((offer) => offer.action.id === action.id)?.action;
      return trialOf(duel, planIn(duel, own ?? action, choices));
    });
  }

  #duelAt(feet: number): State {
    return getOrCreate(this.#duels, feet, () => duelOf(this.field, this.actor, this.target, feet));
  }

  /** Of the plain attack hand to hand, and from a little farther. */
  #plainWorths(): number[] {
    return [FEET_PER_CELL, 2 * FEET_PER_CELL].flatMap((feet) => {
      const duel = this.#duelAt(feet);
      const offer = offersIn(duel).find(({ action }) => action.id === duel.game.attackAction);
      const plan = offer && planIn(duel, offer.action, {});
      if (!plan || plan.objection) return [];
      const trial = this.trial(offer.action, settled(plan), feet);
      const way = new ActionOption(offer, {}, plan, duel.game, trial, this.stakes);
      return way.worthOfWounds(partsOf(duel).target.status.maxHp);
    });
  }
}

/** A stock stunt needs a GM to judge whether a wolf can throw sand, and a free feature that is partly by hand has terms to check. */
function isForGm({ id, feature }: Action): boolean {
  return id.startsWith(`${STOCK}:`) || (feature?.activity?.cost === "free" && isPartlyByHand(feature));
}

const knownOffers = new WeakMap<State, Option[]>();

function offersIn(duel: State): Option[] {
  const isOpen = ({ action, barred }: Offer) =>
    !barred && !action.reaction && !action.anytime && !isForGm(action);
  const openIn = (state: State) => offersFor(state, partsOf(state).actor).filter(isOpen);
  return getOrCreate(knownOffers, duel, () => {
    const { token } = partsOf(duel).actor;
    const after = { ...token, spent: { actions: 0, feet: 2 * FEET_PER_CELL } };
    const onTheMove = openIn(applyChanges(duel, [{ table: "tokens", id: token.id, after }]));
    return openIn(duel).map(({ action, cost }) => ({
      action,
      cost,
      isRooted: !onTheMove.some((offer) => offer.action.id === action.id),
    }));
  });
}

const settled = ({ choices = [] }: Plan) => Object.fromEntries(choices.map(({ id, value }) => [id, value]));

/** All that one combatant, in its present conditions, could do about one kind of foe. */
export class Matchup {
  readonly #duels = new Map<number, State>();
  readonly #attacks: ActionOption[][] = [];

  constructor(
    readonly pair: PairValues,
    private readonly actor: Character,
    private readonly target: Character,
  ) {}

  /** What it can aim at the foe from so far. The first is the plain attack, if that is open. */
  attacks(feet: number): ActionOption[] {
    if (feet > FARTHEST_FEET) return [];
    const band = rounded(feet);
    this.#attacks[band] ??= this.#ways(band, isAtFoe);
    return this.#attacks[band];
  }

  /** Whether its shots, throws aside, are nearly a match for its blows. */
  readonly shootsBest = lazy(() => {
    const best = (ways: ActionOption[]) => Math.max(0, ...ways.map((way) => way.worth(this.#hp())));
    const shots = this.attacks(BEYOND_REACH).filter(({ isMissile, isThrown }) => isMissile && !isThrown);
    return best(shots) >= 0.6 * best(this.attacks(FEET_PER_CELL));
  });

  isRooted({ id }: Action): boolean {
    return offersIn(this.#duelAt(FEET_PER_CELL)).some(({ action, isRooted }) => isRooted && action.id === id);
  }

  #duelAt(feet: number): State {
    return getOrCreate(this.#duels, feet, () => duelOf(this.pair.field, this.actor, this.target, feet));
  }

  readonly #hp = lazy(() => statusOf(this.pair.field, this.target).maxHp);

  readonly areas = lazy(() => this.#ways(FEET_PER_CELL, isAreaAction));

  /** What it can do to itself, such as raise a shield. */
  readonly stances = lazy(() =>
    this.#ways(
      FEET_PER_CELL,
      (action) => (action.target ?? "ally") === "ally" && !action.serves && !isAreaAction(action),
    ),
  );

  #ways(feet: number, isWanted: (action: Action) => boolean): ActionOption[] {
    const duel = this.#duelAt(feet);
    const isPlain = ({ action }: Option) => Number(action.id === duel.game.attackAction);
    return offersIn(duel)
      .filter(({ action }) => isWanted(action))
      .sort((a, b) => isPlain(b) - isPlain(a))
      .flatMap((offer) => this.#waysOf(duel, offer, feet));
  }

  /** The plan's own picks, and the best that changing them one after another can make of it. */
  #waysOf(duel: State, option: Option, feet: number): ActionOption[] {
    const { action } = option;
    const { actor } = partsOf(duel);
    const wayOf = (choices: Intent["choices"]) => {
      const plan = planIn(duel, action, choices);
      // The rules let anyone throw whatever lies about, which is for a GM to think of.
      if (plan.objection || (plan.missile && feet > actor.status.range)) return undefined;
      const trial = this.pair.trial(action, settled(plan), feet);
      const { stakes } = this.pair;
      return {
        plan,
        way: new ActionOption(option, settled(plan), plan, duel.game, trial, stakes),
      };
    };
    const first = wayOf({});
    if (!first) return [];

    const hp = this.#hp();
    const ways = new Set([first.way]);
    let best = first;
    for (let index = 0; index < (best.plan.choices?.length ?? 0); index++) {
      const { id = "", value: picked, options = [] } = best.plan.choices?.[index] ?? {};
      const base = best.way.choices;
      for (const { value, closed } of options) {
        const other = closed || value === picked ? undefined : wayOf({ ...base, [id]: value });
        if (other && other.way.worth(hp) > best.way.worth(hp) * WORTH_THE_BOTHER) best = other;
      }
      ways.add(best.way);
    }
    return [...ways];
  }
}

/** A pick is changed only for one that is clearly better. */
const WORTH_THE_BOTHER = 1.04;
