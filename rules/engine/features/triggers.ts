// Answers the pipeline's events: what is free just happens, and what costs something is offered when it could matter.

import { words } from "../../engine/core/phrase";
import { middleOf } from "../../geometry";
import type { Step } from "../../records/features/feature";
import { flattened } from "../../records/features/nesting";
import { amountOf } from "../../records/harm";
import { type Combatant, combatantOf, isOut } from "../core/combatant";
import type { FightEvent } from "../core/events";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { tell } from "../core/tell";
import { rangeOfFormula } from "../dice/formula";
import { boardOf } from "../fight/board";
import { addCondition } from "../fight/conditions";
import { spendExtra, whySpent } from "../fight/economy";
import { turnObjection } from "../fight/fight";
import { type Listener, listenersTo } from "../passives/listeners";
import { preventedBy } from "../passives/passives";
import { meets } from "../passives/requirements";
import { declare, UNNOTICED } from "./declaring";
import { othersInReach } from "./redirecting";
import { payForReshaping, reshapingPastSilence } from "./reshaping";
import { isLimited, needsSlot, pay, slotsFor, usesLeft, whyUnaffordable } from "./resources";
import { isImmuneTo } from "./save-and-check-steps";
import { isState } from "./sentences/names";
import { playUse } from "./steps";
import { circumstanceOf, formulaOf, tagsOfFeature, type Use, useOf } from "./use";
import { isWorthAnswering } from "./usual-answers";

/** A trigger may set off another, but only so many deep, so that two of them cannot go on for ever. */
const MOST_DEPTH = 4;
const USED_THIS_TURN = "used-this-turn";
/** Bookkeeping, and steps that speak for themselves. */
const UNANNOUNCED: Step["kind"][] = ["end", "by-hand", "tally", "around"];
const UPKEEP = ["turn-start", "turn-end", "after-damage"];
const depths = new WeakMap<Play, number>();

export function useFor(state: State, listener: Listener, event: FightEvent, slot?: number): Use {
  const { owner, feature } = listener;
  const lowest =
    feature && needsSlot(feature) ? slotsFor(state, owner.character, feature)[0]?.level : feature?.level;
  const from = middleOf(boardOf(state, owner.token.encounter).terrain.grid, owner.figure);
  return { ...useOf(listener, owner, slot ?? lowest), event, from };
}

function canPay(state: State, { owner, feature, trigger, name }: Listener): boolean {
  const { cost, oncePerTurn } = trigger;
  if (cost && (isOut(owner) || whySpent(owner, cost))) return false;
  if (cost === "bonus" && turnObjection(state, owner)) return false;
  const needsVoice = feature?.kind === "spell" && !reshapingPastSilence(state, owner, feature);
  const needs = [...(cost ? [cost] : []), ...(needsVoice ? ["spell"] : [])];
  if (needs.length > 0 && preventedBy({ state, self: owner, tags: feature && tagsOfFeature(feature) }, needs))
    return false;
  if (
    oncePerTurn &&
    owner.character.conditions.some(({ id, variant }) => id === USED_THIS_TURN && variant === name)
  )
    return false;
  return !feature || !whyUnaffordable(state, owner.character, feature);
}

/** The dead answer only their own death, and the blow that brought it. */
function isAliveFor({ owner, trigger }: Listener, { name }: FightEvent): boolean {
  const isOwn = !trigger.watch && !trigger.ofSource;
  if (isOwn && name === "was-hit") return true;
  return (owner.status.posture === "dead") === (isOwn && name === "dies");
}

/** Whether the trigger could answer now. Its owner is as it stands in this state. */
export function isOpen(state: State, listener: Listener, event: FightEvent): boolean {
  const { owner, target, trigger, condition } = listener;
  if (trigger.offer === "never" || !isAliveFor(listener, event)) return false;
  if (trigger.watch && event.name === "declares" && event.tags?.includes(UNNOTICED)) return false;
  if (condition && owner.character.conditions.every(({ id }) => id !== condition.id) && condition.origin)
    return false;
  const circumstance = {
    state,
    self: owner,
    target,
    tags: event.tags,
    harm: event.harm,
    slot: event.slot,
    roll: event.roll,
  };
  return meets(trigger.when, circumstance, listener) && canPay(state, listener);
}

/** Whether what it adds to the roll or to the defense could turn the result. */
function couldTurn(state: State, use: Use, steps: Step[], { roll }: FightEvent): boolean {
  if (!roll) return true;
  const succeeds = roll.degree() >= 0;
  const changes = steps.flatMap((step) => {
    if (step.kind !== "change-roll" && step.kind !== "raise-defense") return [];
    const { least, most } = rangeOfFormula(formulaOf(state, use, step));
    const ends = step.kind === "change-roll" ? [least, most] : [-least, -most];
    return succeeds ? Math.min(...ends) : Math.max(...ends);
  });
  return changes.length === 0 || roll.degree(changes.reduce((one, other) => one + other)) >= 0 !== succeeds;
}

function isOver({ name, roll, harm, averted }: FightEvent): boolean {
  if (averted || ((name === "before-damage" || name === "rolls-damage") && harm && amountOf(harm) === 0))
    return true;
  return roll !== undefined && roll.degree() >= 0 !== (name.endsWith("-hit") || name === "would-pass-check");
}

export function isAskedAbout({ trigger, feature }: Listener): boolean {
  const costs = trigger.cost !== undefined || (feature !== undefined && isLimited(feature));
  return trigger.offer ? trigger.offer === "ask" : costs;
}

function occasionOf({ name, subject, other, harm, tags }: FightEvent): string {
  const occasions: Partial<Record<FightEvent["name"], string>> = {
    declares: `${subject.name} ${tags?.includes("spell") ? "is casting a spell" : "is acting"}.`,
    "would-miss": `${subject.name} would miss.`,
    targeted: `${other?.name} aims at ${subject.name}.`,
    "would-hit": `${subject.name} would hit ${other?.name}.`,
    "would-be-hit": `${subject.name} would be hit.`,
    "would-fail-save": `${subject.name} would fail the save.`,
    "would-fail-check": `${subject.name} would fail the check.`,
    "would-pass-check": `${subject.name} would pass the check.`,
    "rolls-damage": `${subject.name} rolls ${harm && amountOf(harm)} damage against ${other?.name}.`,
    "before-damage": `${subject.name} would take ${harm && amountOf(harm)} damage.`,
    "after-damage": `${subject.name} is hurt.`,
    "would-drop": `${subject.name} would drop.`,
  };
  return occasions[name] ?? "";
}

const growsWithSlot = ({ feature }: Use, { trigger }: Listener) =>
  needsSlot(feature) && /"higher"|"slot"/.test(JSON.stringify(trigger.steps));

/** The dice of the damage would otherwise stand beside the reaction that lowers it. */
function logDamageSoFar(play: Play, { name, harm }: FightEvent): void {
  if (harm && play.hasUnloggedRolls && (name === "rolls-damage" || name === "before-damage"))
    play.log({ text: `The damage is ${amountOf(harm)}.` });
}

/** Asks whether to answer, and with which slot if a higher one would do more. Gives the use that was agreed to. */
function agreedUse(play: Play, listener: Listener, event: FightEvent, use: Use): Use | undefined {
  const { state } = play;
  const { owner, name } = listener;
  const [lowest, ...higher] = growsWithSlot(use, listener)
    ? slotsFor(state, owner.character, use.feature)
    : [];
  const left = usesLeft(owner.character, use.feature);
  const options = [
    {
      value: "yes",
      label: higher.length > 0 ? `${name}, level ${lowest?.level}` : name,
      ...(left && { note: `${left} left` }),
    },
    ...higher.map(({ level }) => ({ value: String(level), label: `Level ${level}` })),
    { value: "no", label: "Not now" },
  ];
  const prompt = `${occasionOf(event)} Does ${owner.name} use ${name}?`.trim();
  // A spell is stopped for certain by a slot of its own level.
  const isOutmatched = event.name === "declares" && (event.slot ?? 0) > (lowest?.level ?? 0);
  const matching = isOutmatched ? higher.find(({ level = 0 }) => level >= (event.slot ?? 0)) : undefined;
  const yes = String(matching?.level ?? "yes");
  const likely = isWorthAnswering(state, use, event) ? yes : "no";
  const answer = play.choose(prompt, options, likely, owner.id);
  if (answer === "no") return undefined;
  return answer === "yes" ? use : useFor(state, listener, event, Number(answer));
}

/** Without the branches that do not apply now, so that one which only waits for a second hit is not announced. */
function stepsDue(state: State, use: Use, steps: readonly Step[], target = use.user): Step[] {
  return steps.flatMap((step) => {
    if (step.kind !== "if") return flattened([step]);
    const holds = meets(step.when, circumstanceOf(state, use, target), use);
    return stepsDue(state, use, holds ? step.steps : (step.otherwise ?? []), target);
  });
}

/** Pays for a trigger and says so. False if someone has stopped it. */
export function begin(play: Play, { owner, target, trigger, name }: Listener, use: Use): boolean {
  const { feature, origin, condition } = use;
  if (trigger.cost) spendExtra(play, owner, trigger.cost);
  const subtle = feature.kind === "spell" ? reshapingPastSilence(play.state, owner, feature) : undefined;
  if (subtle?.feature) payForReshaping(play, owner, subtle.feature, feature);
  pay(play, owner.character, feature, origin.slot);
  const [clock] = play.state.fights.get(owner.token.encounter)?.acting ?? [];
  if (trigger.oncePerTurn && clock)
    addCondition(play, owner, {
      id: USED_THIS_TURN,
      variant: name,
      label: "Used",
      expires: "turn-end",
      clock,
    });
  const isUpkeep = !condition && UPKEEP.includes(trigger.event) && !trigger.cost && !isLimited(feature);
  // What befalls a creature by its nature, such as a troll’s death, is no deed of its own.
  const befallsIt = ({ kind, on }: Step) =>
    isUpkeep && (kind === "kill" || kind === "condition") && (on === "self" || !use.event?.other);
  const isQuiet = stepsDue(play.state, use, trigger.steps, target).every(
    (step) => UNANNOUNCED.includes(step.kind) || "quiet" in step || befallsIt(step),
  );
  if (condition && !isQuiet) {
    // What adds to a hit or a roll goes by the name of the feature that brought it.
    const title = use.event?.name === "hits" || use.event?.roll ? origin.feature : undefined;
    const text =
      isState(name) && !title
        ? words`${owner} is still ${name.toLowerCase()}.`
        : words`${owner}’s ${title ?? name} takes effect.`;
    play.log({ text });
  }
  // The attack itself has named its technique.
  if (condition || isQuiet || feature === use.event?.attack?.technique) return true;
  const isRider = use.event?.name === "hits";
  // A rider is named by the save that it starts with, or by the weapon whose name it has.
  const isNamed = trigger.steps[0]?.kind === "save" || use.event?.tags?.includes(name.toLowerCase());
  if (!(isRider && isNamed)) {
    tell(play, owner, `${feature.kind === "spell" ? "casts" : "uses"} ${name}`);
  }
  const reshapedBy: Use["reshapedBy"] = subtle && [{ name: subtle.name, how: UNNOTICED }];
  return declare(play, { ...use, reshapedBy }, trigger.steps);
}

export function withinDepth(play: Play, answer: () => void): void {
  const depth = depths.get(play) ?? 0;
  if (depth >= MOST_DEPTH) return;
  depths.set(play, depth + 1);
  answer();
  depths.set(play, depth);
}

/** The listener as things stand now, since an earlier one may have changed them. */
export function refreshedListener(state: State, listener: Listener): Listener {
  const now = ({ id }: Combatant) => combatantOf(state, id);
  return { ...listener, owner: now(listener.owner), target: listener.target && now(listener.target) };
}

export function answerEvent(play: Play, event: FightEvent): void {
  const listeners = listenersTo(play.state, event);
  if (listeners.length === 0) return;
  withinDepth(play, () => {
    const [answered, declined] = [new Set<string>(), new Set<string>()];
    for (const waiting of listeners) {
      const listener = refreshedListener(play.state, waiting);
      const { owner, target = owner, trigger, name } = listener;
      // A condition that is borne twice answers once.
      const key = `${owner.id} ${name} ${JSON.stringify(trigger.steps[0])}`;
      if (isOver(event) || answered.has(key) || !isOpen(play.state, listener, event)) continue;
      const plain = useFor(play.state, listener, event);
      if (!couldTurn(play.state, plain, trigger.steps, event)) continue;
      if (trigger.steps.every(({ kind }) => kind === "save") && isImmuneTo(plain, target)) continue;
      if (trigger.steps[0]?.kind === "redirect" && othersInReach(play.state, event).length === 0) continue;
      // A spell that can be paid for in two ways is offered once, unless a slot could make more of it.
      const offer = `${owner.id} ${JSON.stringify(trigger.steps)}`;
      if (declined.has(offer) && !growsWithSlot(plain, listener)) continue;
      const use = isAskedAbout(listener) ? agreedUse(play, listener, event, plain) : plain;
      if (!use) {
        declined.add(offer);
        continue;
      }
      answered.add(key);
      if (isAskedAbout(listener)) logDamageSoFar(play, event);
      if (begin(play, listener, use)) playUse(play, use, trigger.steps, [target]);
    }
  });
}
