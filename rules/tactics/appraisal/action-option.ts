import { getOrCreate } from "../../basics/get-or-create";
import { lazy } from "../../basics/lazy";
import type { Action, Intent, Plan } from "../../engine/core/action";
import type { Combatant } from "../../engine/core/combatant";
import { sum } from "../../engine/dice/dice";
import { needsSlot } from "../../engine/features/resources";
import { FEET_PER_CELL } from "../../geometry";
import type { Feature } from "../../records/features/feature";
import { flattened } from "../../records/features/nesting";
import { marginOf } from "./chances";
import { FARTHEST_FEET } from "./duel";
import type { Kind } from "./kind";
import { type Effect, type Estimate, type Outlook, worthOf } from "./outlook";
import { planIn, stepsOf, type Way } from "./ways";

/** What a use that is gone for the day costs, in turns of its user's plain attacks. */
export function priceOf(feature: Feature | undefined): number {
  if (!feature) return 0;
  if (needsSlot(feature)) return 0.2 + 0.2 * (feature.level ?? 0);
  const refill = feature.uses?.refill ?? (feature.spends && "short-rest");
  return { never: 0.8, day: 0.4, "short-rest": 0.15, fight: 0.05, recharge: 0.05, turn: 0 }[refill ?? "turn"];
}

/** Far distances are taken together, as the farthest of their kind. */
const rounded = (feet: number) => (feet <= 30 ? Math.max(FEET_PER_CELL, feet) : Math.ceil(feet / 10) * 10);

const chanceOf = (effects: Effect[]) => sum(effects.map(({ chance }) => chance));

/** One way to use an action against one kind of foe, or for one kind of friend. */
export class ActionOption implements Way {
  readonly action: Action;
  readonly choices: Intent["choices"];
  /** Its cost, where its choices set that. */
  readonly cost?: number;
  readonly isMissile: boolean;
  readonly isThrown: boolean;
  /** It is a direct blow or shot, which flanks, backs and cover bear on. */
  readonly isAimed: boolean;
  /** It only readies the actor for later, as aiming does. */
  readonly isStance: boolean;
  /** It is a rule’s roll that does no damage, such as a grapple. */
  readonly isContest: boolean;
  readonly price: number;
  /** Its picks, as a condition's bearing names them. */
  readonly picks: string[];
  readonly #outlooks = new Map<number, Outlook>();
  readonly #shifts = new Map<number, number | false>();

  /** `feet` is the distance at which it was planned. An area has no plan. */
  constructor(
    private readonly kind: Kind,
    way: Way,
    readonly feet: number,
    plan: Plan | undefined,
    private readonly estimate: () => Estimate,
    /** It is an attack with more picked than its weapon, such as a called shot. */
    readonly isVariant = false,
  ) {
    const { action, choices } = way;
    this.action = action;
    this.choices = choices;
    this.cost = plan?.cost;
    this.isAimed = flattened(stepsOf(way)).some(({ kind }) => kind.endsWith("attack")) || !!plan?.planned;
    this.isStance = !action.feature && !plan?.check && !plan?.harmful;
    this.isContest = !action.feature && plan?.check !== undefined && !plan.planned;
    this.isMissile = plan?.missile !== undefined;
    this.isThrown = plan?.missile?.thrown === true;
    this.price = priceOf(action.feature) + (this.isThrown ? 0.1 : 0);
    this.picks = Object.entries(choices).map(([id, value]) => `${id} ${value}`);
  }

  readonly isRooted = lazy(() => this.kind.isRooted(this.action));

  readonly #estimate = lazy(() => this.estimate());

  outlook(shift = 0): Outlook {
    return this.#outlooks.get(shift) ?? getOrCreate(this.#outlooks, shift, () => this.#estimate()(shift));
  }

  worth(actor: Combatant, target: Combatant, shift = 0): number {
    return worthOf(this.outlook(shift), actor, target);
  }

  readonly boosts = lazy(() => this.outlook().effects.some(({ boosts }) => boosts));

  readonly putsOutOfReach = lazy(() => this.outlook().effects.some(({ outOfReach }) => outOfReach));

  /** It does no damage, and a blow ends what it does. */
  readonly isBrittle = lazy(() => {
    const { mean, effects } = this.outlook();
    return mean === 0 && effects.length > 0 && effects.every(({ isBrittle }) => isBrittle);
  });

  /** How many attacks come free after this one. */
  readonly followUps = lazy(() => this.kind.followUps(this, this.feet).length);

  /** How likely it is to push its target, and how far. */
  readonly push = lazy(() => {
    const pushes = this.outlook().effects.filter(({ push }) => push);
    return pushes[0] && { chance: chanceOf(pushes), cells: pushes[0].push ?? 0 };
  });

  /** How likely it is to better the next attack, and by how much. */
  readonly preparation = lazy(() => {
    const all = this.outlook().effects.filter(({ bonus }) => bonus);
    return all[0] && { chance: chanceOf(all), bonus: all[0].bonus ?? 0 };
  });

  /** What the distance does to the roll, or false if it cannot be used from there. */
  shiftAt(feet: number): number | false {
    const band = rounded(feet);
    if (band === this.feet) return 0;
    return this.#shifts.get(band) ?? getOrCreate(this.#shifts, band, () => this.#workOutShift(band));
  }

  #workOutShift(feet: number): number | false {
    const { kind, action, isAimed } = this;
    const activity = action.feature?.activity;
    if (feet > FARTHEST_FEET) return false;
    if (activity?.fromZone) return 0;
    if (activity && feet > (activity.range ?? FEET_PER_CELL)) return false;
    if (activity && !isAimed) return 0;
    if (
      !activity &&
      feet > Math.max(FEET_PER_CELL, this.isMissile ? kind.status().range : kind.status().reach)
    )
      return this.isStance && 0;
    const [usual, there] = [planIn(kind.duelAt(this.feet), this), planIn(kind.duelAt(feet), this)];
    const isSame = there.objection === usual.objection && !there.missile === !usual.missile;
    return isSame && marginOf(there.check) - marginOf(usual.check);
  }
}
