import { FEET_PER_CELL, inReach } from "../../geometry";
import type { Effect } from "../../records/fight";
import { amountOf, type Harm, tagsOfHarm } from "../../records/harm";
import { byAge, rowOf } from "../../records/lookup";
import { type Combatant, combatantOf, findCombatant, isOut } from "../core/combatant";
import { emit } from "../core/events";
import { words } from "../core/phrase";
import type { Play } from "../core/play";
import { rulesWith } from "../core/rules-on";
import type { State } from "../core/state";
import { tell } from "../core/tell";
import { boardOf } from "./board";
import { addCondition, causeRemains } from "./conditions";
import { fall, shove } from "./falling";

/** Damage that has got through takes hold, and whatever waits for that answers. */
export function suffer(play: Play, token: string, harm: Harm): void {
  const before = combatantOf(play.state, token);
  play.state.game.combat.suffer(play, before, harm);
  if (before.status.posture === "dead" || (amountOf(harm) === 0 && !harm.finishing)) return;
  play.aside(() => {
    const subject = combatantOf(play.state, token);
    const other = findCombatant(play.state, harm.source);
    const event = { subject, other, harm, tags: tagsOfHarm(harm) };
    emit(play, { ...event, name: subject.status.posture === "dead" ? "dies" : "after-damage" });
    if (other && isOut(subject) && !isOut(before))
      emit(play, { ...event, name: "fells", subject: other, other: subject });
  });
}

function revive(play: Play, patient: Combatant): void {
  if (patient.status.posture !== "dead") return;
  play.state.game.combat.revive?.(play, patient);
  tell(play, patient, "lives again");
}

function killOutright(play: Play, subject: Combatant, killer?: string): void {
  if (subject.status.posture === "dead") return;
  const other = findCombatant(play.state, killer);
  if (emit(play, { name: "would-die", subject, other }).averted) return;
  play.state.game.combat.kill(play, subject);
  play.aside(() => emit(play, { name: "dies", subject, other }));
}

function takeHold(play: Play, effect: Effect): void {
  const { game } = play.state;
  if ("revives" in effect) revive(play, combatantOf(play.state, effect.target));
  const victim = combatantOf(play.state, effect.target);
  if ("condition" in effect) {
    addCondition(play, victim, effect.condition);
  } else if ("healing" in effect && effect.kind !== "temporary" && victim.status.prevented.healing) {
    tell(play, victim, "cannot be healed", victim.status.prevented.healing);
  } else if ("healing" in effect) {
    game.heal(play, victim, effect.healing, effect.kind ?? game.healingKinds(play.state)[0]?.value ?? "");
    play.aside(() => emit(play, { name: "healed", subject: victim, tags: effect.kind ? [effect.kind] : [] }));
  } else if ("death" in effect) {
    killOutright(play, victim, effect.source);
  } else if ("push" in effect) {
    shove(play, victim.id, effect.push, effect.cells);
  } else if ("fall" in effect) {
    fall(play, victim.id, effect.fall);
  } else if ("disarm" in effect) {
    const weapon = effect.disarm === true ? undefined : effect.disarm;
    for (const rule of rulesWith(play.state, "disarm")) rule.disarm(play, victim, weapon);
  } else if ("pickUp" in effect) {
    for (const rule of rulesWith(play.state, "pickUp")) rule.pickUp(play, victim, effect.pickUp);
  } else {
    suffer(play, victim.id, effect.harm);
  }
}

export function describeEffect(effect: Effect): string {
  if ("condition" in effect) return effect.condition.label;
  if ("healing" in effect) return `${effect.healing} healing`;
  if ("death" in effect) return "death";
  if ("push" in effect) return `pushed ${effect.cells * FEET_PER_CELL} ft`;
  if ("fall" in effect) return `dropped ${effect.fall} ft`;
  if ("disarm" in effect) return "disarmed";
  if ("pickUp" in effect) return "picks something up";
  return effect.label;
}

/** For a play in which `inflict` holds effects back: the encounter whose count they wait for. */
const waitingFor = new WeakMap<Play, string>();

export function holdingEffects(play: Play, encounter: string, step: () => void): void {
  waitingFor.set(play, encounter);
  step();
  waitingFor.delete(play);
}

/**
 * On a shared count an effect waits until the count ends,
 * except for what one does to oneself short of harm, healing and picking up, which the rest of the turn may build on.
 */
export function waitsForCount(play: Play, source: Combatant, effect: Effect): boolean {
  const isOwnAffair =
    source.id === effect.target && !("healing" in effect || "label" in effect || "pickUp" in effect);
  return !isOwnAffair && waitingFor.has(play);
}

/** How anything is done to anyone. `isTold` is for an effect whose wait the log has already announced. */
export function inflict(play: Play, source: Combatant, effect: Effect, isTold = false): void {
  const encounter = waitingFor.get(play);
  if (!encounter || !waitsForCount(play, source, effect)) {
    takeHold(play, effect);
    return;
  }
  const fight = rowOf(play.state, "fights", encounter);
  play.put("fights", [{ ...fight, held: [...fight.held, { ...effect, source: source.id }] }]);
  if (isTold) return;
  const bearer = combatantOf(play.state, effect.target);
  const what = describeEffect(effect);
  const headline = "healing" in effect || "label" in effect ? words`${bearer}: ${what} to come` : undefined;
  play.log({
    text: words`${bearer}, when the count ends: ${what}.`,
    headline,
    foretold: true,
  });
}

/** Harm follows conditions, so that a knockout clears what it should. Holds come last, when all is in its place. */
function phaseOf(effect: Effect): number {
  if (effect.hold) return 4;
  if ("healing" in effect || "pickUp" in effect) return 0;
  if ("condition" in effect || "disarm" in effect) return 1;
  return "push" in effect || "fall" in effect ? 3 : 2;
}

/** Only what one combatant did keeps its order of entry. */
function inOrderOfTakingHold(held: readonly Effect[]): Effect[] {
  const bySource = ({ source: a = "" }: Effect, { source: b = "" }: Effect) =>
    a === b ? 0 : byAge({ id: a }, { id: b });
  return held.toSorted((a, b) => phaseOf(a) - phaseOf(b) || bySource(a, b));
}

function canHold(state: State, effect: Effect, victim: Combatant): boolean {
  const holder = findCombatant(state, effect.source);
  if (!holder || isOut(holder) || isOut(victim)) return false;
  // A hold that lasts while in reach, such as a tentacle’s, also takes at that reach.
  const reach = "condition" in effect && effect.condition.hold ? holder.status.reach : 0;
  const board = boardOf(state, victim.token.encounter);
  return inReach(board, holder.figure, victim.figure, Math.max(FEET_PER_CELL, reach));
}

function stillStands(state: State, effect: Effect): boolean {
  const victim = findCombatant(state, effect.target);
  if (!victim || (effect.hold && !canHold(state, effect, victim))) return false;
  if (!("condition" in effect)) return true;
  // The turn that it was to last for is over.
  const isSpent = effect.condition.expires === "turn-end" && effect.condition.clock === effect.source;
  return !isSpent && victim.status.posture !== "dead" && causeRemains(state, effect.condition);
}

/** A hold may have several parts. The one that names the holder speaks for them all. */
function tellOfLostHold(play: Play, effect: Effect): void {
  const holder = effect.hold && "condition" in effect ? effect.condition.about : undefined;
  if (!holder || !play.state.tokens.has(holder) || !play.state.tokens.has(effect.target)) return;
  const victim = combatantOf(play.state, effect.target);
  if (!isOut(victim)) tell(play, victim, "slips out of the hold");
}

/** Ends a shared count: all that waited takes hold, and all that changed counts for everyone. */
export function releaseHeldEffects(play: Play, encounter: string): void {
  const { shifts, ...fight } = rowOf(play.state, "fights", encounter);
  if (fight.held.length === 0 && !shifts) return;
  const wereUp = fight.held
    .map(({ target }) => target)
    .filter((id) => play.state.tokens.has(id) && !isOut(combatantOf(play.state, id)));
  play.put("fights", [{ ...fight, held: [], wereUp }]);
  for (const effect of inOrderOfTakingHold(fight.held)) {
    if (stillStands(play.state, effect)) takeHold(play, effect);
    else tellOfLostHold(play, effect);
  }
  const { wereUp: _, ...settled } = rowOf(play.state, "fights", encounter);
  play.put("fights", [settled]);
}

/** Whether the blow now landing was struck, on a shared count, at someone who was still up. It is then no deathblow. */
export function wasUpWhenStruck(state: State, { id, token }: Combatant): boolean {
  return state.fights.get(token.encounter)?.wereUp?.includes(id) ?? false;
}
