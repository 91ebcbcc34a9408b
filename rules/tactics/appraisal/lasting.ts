/** What conditions are worth: they are put on two duellists, whose attacks on each other are then estimated again. */
import { lazy } from "../../basics/lazy";
import { actionsLeft, offersFor } from "../../engine/actions/offers";
import { borneBy } from "../../engine/core/borne";
import { type Combatant, combatantOf } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { meanOfFormula } from "../../engine/dice/amount";
import { sum } from "../../engine/dice/dice";
import { carriesOthers, conditionFrom, hangsOnOthers, isImmune } from "../../engine/features/conditions";
import { formulaOf, tagsOfUse, type Use, useOf } from "../../engine/features/use";
import { changedFigure } from "../../engine/passives/figures";
import { hasKnack } from "../../engine/passives/passives";
import type { Condition } from "../../records/condition";
import type { ConditionStep, Trigger } from "../../records/features/feature";
import { flattened } from "../../records/features/nesting";
import { applyChanges } from "../../records/tables";
import { ACTOR, partsOf, TARGET } from "./duel";
import { estimateSteps, type Scene } from "./estimates";
import { causing, NOTHING, type Outlook, worthOfDamage } from "./outlook";
import { estimateWay, type Way } from "./ways";

/** One of the two, with the attack that it mostly makes and where it makes it. */
export interface Duellist {
  duel: State;
  usual?: Way;
  /** What a turn of those attacks is worth. */
  threat: number;
}

/** The conditions that each of the two gains. */
export interface Change {
  onActor: Condition[];
  onTarget: Condition[];
}

/** Few fights have more turns left than this. */
const MOST_TURNS = 3;

/** How many attack a foe who is laid open, and what share of a foe's attacks come at the actor. */
const ATTACKERS = 1.5;
const ATTENTION = 0.5;

/** The share of its attacks that is lost by one who cannot walk, and the share that a ward such as a decoy turns aside. */
const ROOTING = 0.15;
const WARDING = 0.35;
const WARDS = ["decoy", "reduce-damage", "cancel", "raise-defense"];

const endsWithHarm = ({ triggers }: Condition) => triggers?.some(({ event }) => event === "after-damage");

function turnsOf(condition: Condition, isOwn: boolean): number {
  const { expires, rounds = MOST_TURNS, save, triggers = [] } = condition;
  if (expires === "turn-end") return isOwn ? 1 : 0.3;
  if (expires.startsWith("next-turn")) return 1;
  const endings = triggers.filter(({ steps }) => flattened(steps).some(({ kind }) => kind === "end"));
  // What its bearer is asked about is kept until it would tell.
  const isSoonSpent = ({ event, offer }: Trigger) =>
    offer !== "ask" && event !== "after-damage" && !event.startsWith("turn");
  if (endings.some(isSoonSpent)) return 0.6;
  return Math.min(rounds || 1, save || condition.escape || endings.length > 0 ? 1.6 : MOST_TURNS);
}

/** The duel with these conditions in it. In a reversed one, the actor has the target's part. */
function changedBy(duel: State, { onActor, onTarget }: Change, isReversed = false): State {
  const roleOf = (id: string) => ((id === ACTOR) === isReversed ? TARGET : ACTOR);
  const bearing = (id: string, conditions: Condition[]) => {
    const cast = conditions.map(({ about, origin, clock, ...rest }) => ({
      ...rest,
      ...(about && { about: roleOf(about) }),
      ...(origin && { origin: { ...origin, token: roleOf(origin.token) } }),
    }));
    const after = { ...combatantOf(duel, roleOf(id)).character, conditions: cast };
    return { table: "characters" as const, id: after.id, after };
  };
  return applyChanges(duel, [bearing(ACTOR, onActor), bearing(TARGET, onTarget)]);
}

/** The damage of a duellist's usual attack, for as many times as it gets to make it. */
function damageIn(state: State, usual: Way): number {
  const { actor, target } = partsOf(state);
  const { prevented, actions } = actor.status;
  const needs = ["turn", "action", usual.action.feature?.kind ?? "attack"];
  if (needs.some((need) => prevented[need]) || actor.character.conditions.some((each) => each.losesTurn))
    return 0;
  if (hasKnack({ state, self: target, target: actor }, "out-of-reach")) return 0;
  const times = actions ** 0.7 * changedFigure({ state, self: actor }, "attacks", 1);
  return times * estimateWay({ state, target }, usual)(0).mean;
}

/** Weighs conditions between two kinds of combatant. */
export class ConditionScales {
  constructor(
    private readonly own: () => Duellist,
    private readonly other: () => Duellist,
  ) {}

  readonly #ownPlain = lazy(() => this.#plainDamage(this.own()));
  readonly #otherPlain = lazy(() => this.#plainDamage(this.other()));

  #plainDamage({ duel, usual }: Duellist): number {
    return usual ? damageIn(duel, usual) : 0;
  }

  /** A foe who is soon felled has few turns, so each is more of it. A deadly one’s are worth stopping in any case. */
  lostTurn(): number {
    return Math.min(0.25, Math.max(2.5 * this.own().threat, 0.6 * this.other().threat));
  }

  readonly judge: NonNullable<Scene["judge"]> = {
    conditions: (use, steps, target) => this.#outlookOfSteps(use, steps, target),
    ownTurn: () => this.own().threat,
    lostTurn: () => this.lostTurn(),
  };

  #outlookOfSteps(use: Use, steps: ConditionStep[], target: Combatant): Outlook {
    const { duel } = this.own();
    const change: Change = { onActor: [], onTarget: [] };
    let isUnaffected = false;
    for (const step of steps) {
      if (isUnaffected && !step.on && hangsOnOthers(step)) continue;
      const bearer = step.on ? use.user : target;
      const condition = conditionFrom(duel, step, { origin: use.origin });
      if (!isImmune(duel, bearer, condition, tagsOfUse(use), use.user))
        change[bearer.id === ACTOR ? "onActor" : "onTarget"].push(condition);
      else isUnaffected ||= !step.on && carriesOthers(condition);
    }
    return this.outlookOf(change);
  }

  readonly #known = new Map<string, Outlook>();

  outlookOf(change: Change): Outlook {
    const { onActor, onTarget } = change;
    if (onActor.length + onTarget.length === 0) return NOTHING;
    const key = JSON.stringify(change);
    const known = this.#known.get(key);
    if (known) return known;
    const turns = Math.max(
      ...onActor.map((each) => turnsOf(each, true)),
      ...onTarget.map((each) => turnsOf(each, false)),
    );
    const idsOf = (conditions: Condition[]) => conditions.map(({ id }) => id);
    const bearers = onTarget.length > 0 ? { onTarget: idsOf(onTarget) } : { onActor: idsOf(onActor) };
    const { state, actor, target } = partsOf(changedBy(this.own().duel, change));
    const isAway = hasKnack({ state, self: target, target: actor }, "out-of-reach");
    // A swallower loses no blows, since it turns to the others.
    const isSwallowed = isAway && onTarget.some(({ hold }) => hold);
    const gain = isSwallowed ? 0 : this.ownGain(change);
    // A guard that stops its own attacks for good, such as leaving for another plane, would only stall the fight.
    const isWithdrawal = onTarget.length === 0 && gain <= -1 && turns > 1;
    const outlook = causing({
      worth: isWithdrawal ? 0 : this.#worthOf(change, state, turns, gain),
      turns,
      boosts: gain > 0,
      isBrittle: onTarget.some(endsWithHarm),
      outOfReach: isAway && !isSwallowed,
      ...bearers,
    });
    this.#known.set(key, outlook);
    return outlook;
  }

  /** By what share the actor's attacks grow. */
  ownGain(change: Change): number {
    const { duel, usual } = this.own();
    const plain = this.#ownPlain();
    return usual && plain > 0 ? Math.min(2, damageIn(changedBy(duel, change), usual) / plain - 1) : 0;
  }

  /** `after` is the actor's duel with the change in it. */
  #worthOf(change: Change, after: State, turns: number, gain: number): number {
    const own = this.own();
    const isOnTarget = change.onTarget.length > 0;
    const opens = change.onTarget.some(endsWithHarm)
      ? 0
      : gain * own.threat * (change.onActor.length > 0 ? 1 : ATTACKERS);
    const reversed = changedBy(this.other().duel, change, true);
    const hinders = this.#hindrance(reversed) * (isOnTarget ? 1 : ATTENTION);
    const ongoing = this.#ongoing(after) + this.#granted(after) + this.#mendedMisses(after);
    const cure = isOnTarget && hinders > 0 ? cureIn(reversed) : undefined;
    // One who can shake it off loses no more than that takes, and lies open only until then.
    if (cure !== undefined) return opens / 2 + Math.min(hinders, cure) * this.lostTurn() + ongoing;
    return Math.min(0.9, turns * (opens + hinders * this.lostTurn() + ongoing));
  }

  /** The share of the foe's attacks that is lost. `state` is the reversed duel. */
  #hindrance(state: State): number {
    const { usual } = this.other();
    const { actor: foe, target: self } = partsOf(state);
    if (foe.character.conditions.some(({ side }) => side)) return 2;
    const plain = this.#otherPlain();
    const left = usual && plain > 0 ? damageIn(state, usual) / plain : 1;
    const isHeld =
      foe.status.speed === 0 || foe.character.conditions.some((each) => each.moveLimit !== undefined);
    const isWarded = self.character.conditions.some(({ triggers = [] }) =>
      triggers.some(({ steps }) => flattened(steps).some(({ kind }) => WARDS.includes(kind))),
    );
    return 1 - left * (isHeld && foe.status.range === 0 ? 1 - ROOTING : 1) * (isWarded ? 1 - WARDING : 1);
  }

  /** The worth of the damage that the target's conditions do it each turn. */
  #ongoing(state: State): number {
    const { actor, target } = partsOf(state);
    const ticking = borneBy(state, target.character).triggers.filter(
      ({ condition, trigger }) => condition && !trigger.watch && trigger.event.startsWith("turn"),
    );
    const outlooks = ticking.map((each) => {
      const steps = each.trigger.steps.map(({ on, ...step }) => step);
      return estimateSteps({ state, target }, useOf(each, actor), steps)(0);
    });
    return sum(outlooks.map((outlook) => worthOfDamage(outlook, target.status.maxHp)));
  }

  /** The worth of a die that the actor's conditions let it add to a miss, as a bard's inspiration does. */
  #mendedMisses(state: State): number {
    const { actor, target } = partsOf(state);
    const { usual } = this.own();
    const dice = borneBy(state, actor.character).triggers.flatMap((each) => {
      const step = each.trigger.steps.find((one) => one.kind === "change-roll");
      const mends = step && each.condition && each.trigger.event === "would-miss" && !each.trigger.watch;
      return mends ? meanOfFormula(formulaOf(state, useOf(each, actor), step)) : [];
    });
    if (!usual || dice.length === 0) return 0;
    const attack = estimateWay({ state, target }, usual);
    return (
      worthOfDamage(attack(sum(dice)), target.status.maxHp) - worthOfDamage(attack(0), target.status.maxHp)
    );
  }

  /** The worth of an attack that the actor's conditions give it beside its action. */
  #granted(state: State): number {
    const { actor, target } = partsOf(state);
    const worths = borneBy(state, actor.character).features.map((holder) => {
      const { activity } = holder.feature;
      if (!holder.condition || activity?.aim !== "foe" || !activity.cost) return 0;
      const outlook = estimateSteps({ state, target }, useOf(holder, actor), activity.steps)(0);
      return worthOfDamage(outlook, target.status.maxHp);
    });
    return Math.max(0, ...worths);
  }
}

/** The share of its turn that it takes the duel's actor to stand up or break free, if it can. */
function cureIn(state: State): number | undefined {
  const { actor } = partsOf(state);
  const cure = offersFor(state, actor).find(({ action, barred }) => !barred && action.serves === "recovery");
  // Of several actions, it gives up the least useful.
  return cure && cure.cost / Math.max(1, actionsLeft(actor)) ** 1.5;
}
