import { getOrCreate } from "../../basics/get-or-create";
import { lazy } from "../../basics/lazy";
import type { Action, Intent, Plan } from "../../engine/core/action";
import type { Game } from "../../engine/core/game";
import type { Check } from "../../engine/core/modifiers";
import { isLimited } from "../../engine/features/resources";
import { degreesOf } from "./chances";
import type { Trial, TrialResult } from "./trial";

/** How much a hindrance and an opening count for, beside the attacks that they stand for. */
const HINDRANCE = 0.6;
const OPENING = 0.4;

/** What is limited, or thrown away, is kept back unless it is clearly the better choice. */
const THRIFT = 0.85;

/** The unit of worth: felling a foe is 1. A wound is up to half of that, by the share of its HP that it takes. */
function worthOfHarm(harm: number, hp: number): number {
  return harm >= hp ? 1 : harm / hp / 2;
}

/** What a plain attack by each of the two is worth against the other. */
export interface Stakes {
  mine(): number;
  theirs(): number;
}

export interface Option {
  action: Action;
  cost: number;
  /** It leaves no more than a step. */
  isRooted: boolean;
}

/** One way to use an action against one kind of foe at one distance. */
export class ActionOption {
  readonly action: Action;
  readonly cost: number;
  readonly isRooted: boolean;
  readonly check: Check | undefined;
  readonly isMissile: boolean;
  readonly isThrown: boolean;
  /** It is a direct blow or shot, which flanks, backs and cover bear on. */
  readonly isAimed: boolean;
  /** It only readies the actor for later, as aiming does. */
  readonly isStance: boolean;
  readonly #factor: number;
  readonly #worths = new Map<number, number>();

  constructor(
    { action, cost, isRooted }: Option,
    readonly choices: Intent["choices"],
    plan: Plan,
    private readonly game: Game,
    private readonly trial: Trial,
    private readonly stakes: Stakes,
  ) {
    this.action = action;
    this.cost = plan.cost ?? cost;
    this.isRooted = isRooted;
    this.isStance = !plan.check && !plan.harmful && !action.feature;
    const isScarce = action.feature !== undefined && isLimited(action.feature);
    this.isThrown = plan.missile?.thrown === true;
    this.#factor = isScarce || this.isThrown ? THRIFT : 1;
    this.check = plan.check;
    this.isMissile = plan.missile !== undefined;
    this.isAimed = plan.harmful === true && !plan.isSave;
  }

  /** Against a foe with so many HP, with `shift` added to the roll. */
  worth(hp: number, shift = 0): number {
    const key = hp * 64 + shift;
    return this.#worths.get(key) ?? getOrCreate(this.#worths, key, () => this.#workOutWorth(hp, shift));
  }

  #workOutWorth(hp: number, shift: number): number {
    const worth = this.#expected(shift, (result) => {
      const { hinders, opens, ongoingDamage } = result.afterEffects();
      const wounds = meanWorth(result, hp, ongoingDamage);
      const afterEffects = HINDRANCE * hinders * this.stakes.theirs() + OPENING * opens * this.stakes.mine();
      return wounds + afterEffects * (1 - wounds);
    });
    return worth * this.#factor;
  }

  worthOfWounds(hp: number): number {
    return this.#expected(0, (result) => meanWorth(result, hp, 0));
  }

  /** The conditions that it is used for, if it does no harm. */
  readonly leaves = lazy((): string[] => {
    const results = [0, -1].map((degree) => this.trial.resultOf(degree));
    const isHarmless = results.every(({ harms }) => harms.every((harm) => harm === 0));
    return isHarmless ? results.flatMap(({ afterEffects }) => afterEffects().leaves) : [];
  });

  #expected(shift: number, worthOf: (result: TrialResult) => number): number {
    let total = 0;
    for (const [degree, chance] of degreesOf(this.game, this.check, shift))
      total += chance * worthOf(this.trial.resultOf(degree));
    return total;
  }
}

function meanWorth({ harms }: TrialResult, hp: number, more: number): number {
  return harms.reduce((total, harm) => total + worthOfHarm(harm + more, hp), 0) / harms.length;
}
