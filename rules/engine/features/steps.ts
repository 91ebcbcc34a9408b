// Plays a feature's steps. Each kind has one entry here.

import { words } from "../../engine/core/phrase";
import type { Condition } from "../../records/condition";
import type { Step, StepOf } from "../../records/features/feature";
import { amountOf } from "../../records/harm";
import { takeDamage } from "../combat/damage";
import { type Combatant, combatantOf, combatantsIn } from "../core/combatant";
import type { Play } from "../core/play";
import { tell } from "../core/tell";
import { dice } from "../dice/dice";
import { optionNamed } from "../dice/questions";
import { inflict } from "../fight/effects";
import { isNearby, meets } from "../passives/requirements";
import { playAttack, playDecoy } from "./attack-step";
import { afflict, putCondition } from "./condition-step";
import { describeStay } from "./condition-words";
import { cure, endCondition } from "./conditions";
import { damage } from "./damage-step";
import { dispel } from "./dispelling";
import { forceWalk } from "./forced-walk";
import { split, transform } from "./forms";
import { heal, shareHealing } from "./heal-step";
import { layZone, moveZone } from "./laying-zones";
import { move } from "./moving";
import { attackWithWeapon, grantActions, kill, pushOf, regain, revive, stabilize } from "./outcomes";
import { redirect } from "./redirecting";
import { repeat } from "./repeat-step";
import { playCheck, playSave } from "./save-and-check-steps";
import { summon } from "./summoning";
import { drain, tally } from "./tallies";
import { banish, lift, teleport } from "./travel";
import { circumstanceOf, formulaOf, type Run, rollOnce, type Use } from "./use";

type StepPlayer<Kind extends Step["kind"]> = (
  run: Run,
  step: StepOf<Kind>,
  targets: readonly Combatant[],
) => void;

/** Damage is not in the table, since several steps of it may be played as one. */
type OtherStep = Exclude<Step, { kind: "damage" }>;

const isAlive = ({ status }: Combatant) => status.posture !== "dead";

/** For a step that is done to one target at a time, each as it stands by then. */
function eachTarget<Some>(playOn: (run: Run, step: Some, target: Combatant) => void) {
  return (run: Run, step: Some, targets: readonly Combatant[]) => {
    for (const { id } of targets) {
      const target = combatantOf(run.play.state, id);
      if (isAlive(target)) playOn(run, step, target);
    }
  };
}

const around: StepPlayer<"around"> = (run, step, centres) => {
  const { state } = run.play;
  const { whom, feet } = step;
  const user = combatantOf(state, run.user.id);
  const isWanted = (each: Combatant) =>
    whom === "anyone" || (each.side === user.side) === (whom === "friends");
  const isNear = (each: Combatant, centre: Combatant) =>
    each.id === centre.id ? whom === "friends" : isNearby(state, centre, each, { whom: "anyone", feet });
  const caught = combatantsIn(state, user.token.encounter).filter(
    (each) =>
      each.token.presence !== "staged" &&
      isAlive(each) &&
      isWanted(each) &&
      centres.some((centre) => isNear(each, centre)),
  );
  if (caught.length > 0) run.steps({ ...run, card: undefined }, step.steps, caught);
};

function pickByDie(run: Run, options: StepOf<"choose">["options"], targets: readonly Combatant[]): void {
  const { play, feature, user } = run;
  const byFace = options.flatMap(({ faces = 1 }, index) => Array<number>(faces).fill(index));
  for (const target of targets) {
    const roll = () => play.roll(dice(1, byFace.length), `${target.name}: ${feature.name}`, user).total;
    const picked = options[play.decide(() => byFace[roll() - 1] ?? 0)];
    if (!picked) continue;
    play.log({ text: words`${feature.name}, for ${target}: ${picked.name.toLowerCase()}.` });
    run.steps(run, picked.steps, [target]);
  }
}

const hpPool: StepPlayer<"hp-pool"> = (run, step, targets) => {
  let left = rollOnce(run, step, "HP that it takes in");
  run.play.log({ text: `${run.feature.name} takes in ${left} HP.` });
  for (const target of targets.toSorted((a, b) => a.status.hp - b.status.hp)) {
    left -= target.status.hp;
    if (left >= 0) run.steps(run, step.steps, [target]);
  }
};

const choose: StepPlayer<"choose"> = (run, { options }, targets) => {
  if (options[0]?.faces) return pickByDie(run, options, targets);
  const { play, feature, user, event } = run;
  // What meets another as its turn starts, as a gaze does, is that one's to choose.
  const chooser = event?.name === "turn-start" ? event.subject : user;
  const what = chooser.id === user.id ? feature.name : `${user.name}’s ${feature.name}`;
  const offered = options.map(({ name }) => optionNamed(name));
  const picked = play.pick(`${chooser.name}: ${what}. Which?`, offered, chooser.id);
  run.steps(run, options.find(({ name }) => name === picked)?.steps ?? [], targets);
};

const reduceDamage: StepPlayer<"reduce-damage"> = (run, step) => {
  const { event } = run;
  if (!event?.harm) return;
  const whole = amountOf(event.harm);
  let spared = step.amount ? rollOnce(run, step, "less damage") : Math.ceil(whole / 2);
  const portions = event.harm.portions.map(({ type, amount }) => {
    const share = step.amount ? amount : Math.ceil(amount / 2);
    const less = Math.max(0, Math.min(share, spared));
    spared -= less;
    return { type, amount: amount - less };
  });
  event.harm = { ...event.harm, portions };
  run.play.log({ text: `The damage falls from ${whole} to ${amountOf(event.harm)}.` });
};

/** One that a blow has ended is news. One that is used up, or let go, is not. */
function endOwnCondition({ play, user, event }: Run, condition: Condition): void {
  endCondition(play, user, condition);
  if (condition.icon && event?.name === "after-damage") tell(play, user, describeStay(condition, false));
}

function avert({ event }: Run): void {
  if (event?.roll) event.roll.settle(false);
  else if (event) event.averted = true;
}

const STEP_PLAYERS: { [Kind in OtherStep["kind"]]: StepPlayer<Kind> } = {
  attack: (run, step, targets) => playAttack(run, step, targets.filter(isAlive)),
  save: (run, step, targets) => playSave(run, step, targets.filter(isAlive)),
  check: playCheck,
  repeat,
  around,
  choose,
  if: (run, step, targets) => run.steps(run, step.steps, targets),
  "hp-pool": hpPool,
  zone: (run, step, targets) => run.play.aside(() => layZone(run, step, targets)),
  "move-zone": (run, _, targets) => run.play.aside(() => moveZone(run, targets)),
  teleport: (run, step) => run.play.aside(() => teleport(run, step)),
  summon: (run, step) => run.play.aside(() => summon(run, step)),
  dispel: (run, step, targets) => run.play.aside(() => dispel(run, step, targets)),
  lift: eachTarget(lift),
  banish: eachTarget(banish),
  stabilize: eachTarget(stabilize),
  revive(run, step, targets) {
    for (const target of targets) revive(run, step, target);
  },
  decoy: playDecoy,
  redirect: (run) => run.play.aside(() => redirect(run)),
  split: eachTarget((run, _, one) => run.play.aside(() => split(run, one))),
  drain: eachTarget(drain),
  tally: eachTarget(tally),
  move: (run, step, targets) => run.play.aside(() => move(run, step, targets)),
  walk: eachTarget((run, step, mover) => run.play.aside(() => forceWalk(run, step, mover))),
  transform: eachTarget((run, step, bearer) => run.play.aside(() => transform(run, step, bearer))),
  heal(run, step, targets) {
    if (step.shared) shareHealing(run, step, targets.filter(isAlive));
    else eachTarget(heal)(run, step, targets);
  },
  "lose-temporary-hp": eachTarget(({ play }, _, one) => {
    const { game } = play.state;
    if (game.healingKinds(play.state).some(({ value }) => value === "temporary"))
      game.heal(play, one, 0, "temporary");
  }),
  condition: eachTarget(putCondition),
  regain: eachTarget(regain),
  "extra-action": eachTarget(grantActions),
  "weapon-attack": eachTarget(attackWithWeapon),
  end(run, { conditions, ...limits }, targets) {
    if (conditions) for (const target of targets) cure(run.play, target, conditions, limits);
    else if (run.condition) endOwnCondition(run, run.condition);
  },
  push: eachTarget(({ play, user, from }, { feet, aside }, victim) =>
    inflict(play, user, { target: victim.id, ...pushOf(play.state, from, victim, feet, aside) }),
  ),
  persistent: eachTarget((run, step, victim) =>
    run.play.state.game.combat.inflictPersistent?.(
      run.play,
      run.user,
      victim,
      { ...formulaOf(run.play.state, run, step), type: step.type },
      run.origin,
    ),
  ),
  drop: eachTarget(({ play, user }, { feet }, { id }) => inflict(play, user, { target: id, fall: feet })),
  disarm: eachTarget(({ play, user, event }, _, { id }) => {
    // An attacker loses the weapon of that attack, and no other if it is gone already.
    const swung = event?.attack?.actor.id === id ? event.attack.weaponName : undefined;
    inflict(play, user, { target: id, disarm: swung ?? true });
  }),
  restore: eachTarget(({ play, user }, _, patient) =>
    play.aside(() => play.state.game.combat.restore(play, user, patient)),
  ),
  light: eachTarget((run, { bright, dim, rounds }, bearer) => {
    const light = { bright, dim: Math.max(bright, dim) };
    afflict(run, bearer, {
      id: "lit",
      label: "Light",
      icon: "sparkles",
      expires: rounds ? "fight-end" : "rest",
      ...(rounds && { rounds }),
      light,
      origin: run.origin,
    });
  }),
  kill: eachTarget((run, { toZero }, victim) =>
    toZero ? takeDamage(run.play, victim, victim.status.hp, "") : kill(run, victim),
  ),
  "by-hand": ({ play, feature }, { text }) =>
    play.log({ text: words`${feature.name}, for you to run: ${text}`, byHand: true }),
  "change-roll": (run, step) => run.event?.roll?.add(rollOnce(run, step, run.feature.name)),
  "raise-defense": (run, step) => run.event?.roll?.raise(rollOnce(run, step, run.feature.name)),
  reroll: ({ event }, { worse }) => event?.roll?.reroll(worse),
  succeed: ({ event }) => event?.roll?.settle(true),
  "reduce-damage": reduceDamage,
  survive: avert,
  cancel(run, { refund }) {
    avert(run);
    if (run.event && refund) run.event.refunded = true;
  },
};

function whomFor(
  { play, user, origin }: Run,
  { on }: Step,
  targets: readonly Combatant[],
): readonly Combatant[] {
  if (!on) return targets;
  const id = on === "self" ? user.id : origin.token;
  return play.state.tokens.has(id) ? [combatantOf(play.state, id)] : [];
}

/** Damage that follows damage at once is part of the same blow, unless a requirement may ask what came of the first. */
function joinsBlow(step?: Step, before?: Step): step is StepOf<"damage"> {
  if (step?.kind !== "damage" || before?.kind !== "damage") return false;
  return !step.when && !before.when && step.on === before.on;
}

function blowFrom(first: StepOf<"damage">, [next, ...later]: readonly Step[]): StepOf<"damage">[] {
  return joinsBlow(next, first) ? [first, ...blowFrom(next, later)] : [first];
}

const damageEach = eachTarget(damage);

function playSteps(run: Run, steps: readonly Step[], given: readonly Combatant[]): void {
  for (const [index, step] of steps.entries()) {
    if (run.latest.stopped) return;
    if (index > 0 && joinsBlow(steps[index], steps[index - 1])) continue;
    const { state } = run.play;
    const targets = given.map(({ id }) => combatantOf(state, id));
    const fitting = step.when
      ? targets.filter((each) => meets(step.when, circumstanceOf(state, run, each), run))
      : targets;
    const rest = targets.filter((each) => !fitting.includes(each));
    if (!step.when || fitting.length > 0) {
      const whom = whomFor(run, step, fitting);
      if (step.kind === "damage") damageEach(run, blowFrom(step, steps.slice(index + 1)), whom);
      // The key and the step are of one kind, which the type of the table cannot say.
      else (STEP_PLAYERS[step.kind] as StepPlayer<OtherStep["kind"]>)(run, step, whom);
    }
    if (step.kind === "if" && step.otherwise && rest.length > 0)
      playSteps(run, step.otherwise, whomFor(run, step, rest));
  }
}

export function runOf(play: Play, use: Use): Run {
  return {
    ...use,
    play,
    steps: playSteps,
    rolled: new Map(),
    unaffected: new Set(),
    latest: { harm: use.event?.harm },
    once: { rerolls: use.rerolls, bonuses: new Set() },
  };
}

export function playUse(play: Play, use: Use, steps: readonly Step[], targets: readonly Combatant[]): void {
  playSteps(runOf(play, use), steps, targets);
}
