// The one resolution of an attack: the roll, reactions to it, the blow with its riders, and what follows.

import { words } from "../../engine/core/phrase";
import type { EventName } from "../../records/features/trigger";
import type { Harm } from "../../records/harm";
import { type Attack, followMiss, motionOf } from "../core/attack";
import type { AttackProcedure, AttackResult, Blow, SureHit } from "../core/combat";
import { type DamagePart, emit, type FightEvent, type Riders } from "../core/events";
import type { Moment } from "../core/log";
import { type Check, type Degree, reasonsFor } from "../core/modifiers";
import type { Play } from "../core/play";
import { rulesWith } from "../core/rules-on";
import { logNews } from "../core/tell";
import { type Roll, rangeOf, signed, sum } from "../dice/dice";
import type { Circumstance } from "../passives/circumstance";
import { listenersTo } from "../passives/listeners";
import { activePassives, ignoredBy } from "../passives/passives";
import { resultOf } from "./checks";
import { damageBonuses, dealDamage } from "./damage";
import { rollChecks } from "./rolled-check";

export function asAttacker({ state, actor, target, tags, features }: Attack): Circumstance {
  return { state, self: actor, target, tags, wielded: features };
}

export function asTarget({ state, actor, target, tags }: Attack): Circumstance {
  return { state, self: target, target: actor, tags };
}

const OF_THE_TARGET: EventName[] = ["targeted", "would-be-hit", "was-hit", "was-missed"];

export function eventIn(attack: Attack, name: EventName, more?: Partial<FightEvent>): FightEvent {
  const { actor, target, tags } = attack;
  const [subject, other] = OF_THE_TARGET.includes(name) ? [target, actor] : [actor, target];
  return { name, subject, other, tags, attack, ...more };
}

/** How many rungs features add to any hit, as on someone paralyzed. */
export function criticalsGained(attack: Attack): number {
  const gained = (circumstance: Circumstance, roll: "attack" | "attacked") =>
    activePassives(circumstance, "critical").filter(({ passive }) => passive.to.includes(roll)).length;
  return gained(asAttacker(attack), "attack") + gained(asTarget(attack), "attacked");
}

function rollToHit<A extends Attack>(
  play: Play,
  procedure: AttackProcedure<A>,
  attack: A,
  check: Check,
): AttackResult {
  const { averted } = emit(play, eventIn(attack, "targeted", { check }));
  const failure = averted ? "turned aside" : procedure.failsFirst?.(play, attack);
  if (failure) return { degree: -1, natural: 0, total: 0, rolls: [], account: failure };
  const ranges = activePassives(asAttacker(attack), "critical-range").map(({ passive }) => passive.from);
  const judge = (each: Check, roll: Roll): Degree =>
    Math.max(procedure.judge(each, roll, attack), roll.total >= Math.min(...ranges) ? 1 : -Infinity);
  const answers = (["would-miss", "would-hit", "would-be-hit"] as const).map((name) => eventIn(attack, name));
  const heard = play.hypothetical ? answers.filter((event) => listenersTo(play.state, event).length > 0) : [];
  const isExact = heard.some(({ name }) => name !== "would-miss");
  const isFailureExact = heard.length > 0;
  const purpose = `attack ${signed(check.bonus)} against ${check.against} ${check.difficulty}`;
  const [roll] = rollChecks(play, "Attack", [
    { roller: attack.actor, check, purpose, judge, isExact, isFailureExact },
  ]);
  if (!roll) throw new Error("An attack went unrolled.");
  for (const event of answers) {
    if (roll.degree() < 0 === (event.name === "would-miss")) emit(play, { ...event, roll });
  }
  const { natural, total, rolls } = roll;
  const degree = roll.degree() < 0 ? roll.degree() : roll.degree() + criticalsGained(attack);
  const result = { degree, natural, total, rolls };
  const met = { ...check, difficulty: check.difficulty + roll.raised };
  const settled = degree < 0 ? "turned aside" : "whatever the dice show";
  return { ...result, account: roll.isSettled ? settled : procedure.account(met, result) };
}

function momentOf({ technique }: Attack, degree: Degree): Moment | undefined {
  if (!technique) return degree > 0 ? { kind: "critical" } : undefined;
  const { name, note } = technique;
  if (degree > 0) return { kind: "critical", meaning: `${name}: ${note}` };
  return degree === 0 ? { kind: "technique", title: name, meaning: note } : undefined;
}

function announce<A extends Attack>(
  play: Play,
  procedure: AttackProcedure<A>,
  attack: A,
  result: AttackResult,
  check?: Check,
): void {
  const { actor, target } = attack;
  const { degree, account, rolls } = result;
  const verb = { critical: "critically hits", hit: "hits", miss: "misses" }[resultOf(degree) ?? "miss"];
  const headline = words`${actor} ${verb} ${target}`;
  play.log({
    text: words`${headline} ${procedure.withWhat(attack)}: ${account}.`,
    headline: degree < 0 && attack.technique ? words`${headline} (${attack.technique.name})` : headline,
    result: resultOf(degree),
    moment: momentOf(attack, degree),
    rolls,
    reasons: play.unwatched || !check ? undefined : reasonsFor(check),
    motion: play.unwatched ? undefined : motionOf(attack, degree >= 0),
  });
}

/** Damage once features have changed the weapon's dice, and the share of it that is dealt. */
export function changedParts(
  circumstance: Circumstance,
  plain: DamagePart[],
  ownLow?: DamagePart["low"],
): DamagePart[] {
  const shares = activePassives(circumstance, "deals").map(({ passive }) => passive.share);
  const changes = activePassives(circumstance, "weapon-dice").map(({ passive }) => passive);
  const more = sum(changes.map(({ count }) => count));
  const sides = changes.find((each) => each.sides)?.sides;
  const lows = changes.filter((each) => each.rerollUpTo ?? each.leastFace ?? each.twice);
  const low: DamagePart["low"] = lows.length > 0 ? Object.assign({}, ...lows) : ownLow;
  if (shares.includes("none")) return [];
  return plain.map((part, index) => {
    const terms =
      index > 0 || changes.length === 0
        ? part.terms
        : part.terms.map((term) => ({
            ...term,
            count: Math.max(1, term.count + more),
            sides: sides ?? term.sides,
          }));
    return {
      ...part,
      terms,
      ...(index === 0 && low && { low }),
      halved: part.halved || shares.includes("half"),
    };
  });
}

/** An attack's damage, with all that its features make of it. Without any parts it does none. */
export function blowOf<A extends Attack>(
  play: Play,
  procedure: AttackProcedure<A>,
  attack: A,
  criticals: number,
  riders: DamagePart[] = [],
): Blow {
  const circumstance = asAttacker(criticals > 0 ? { ...attack, tags: [...attack.tags, "critical"] } : attack);
  const blow = procedure.blow(play, attack, criticals, [...damageBonuses(circumstance), ...riders]);
  const tags = ignoredBy(circumstance, "resistance")
    ? [...attack.tags, "ignores resistance"]
    : [...attack.tags];
  const { low, byFace } = attack.ofFeature?.damage[0] ?? {};
  const parts = changedParts(circumstance, blow.parts, low);
  return {
    ...blow,
    parts: byFace && parts[0] ? parts.with(0, { ...parts[0], byFace }) : parts,
    details: { ...blow.details, tags, ...(criticals > 0 && { criticals }) },
  };
}

function land<A extends Attack>(
  play: Play,
  procedure: AttackProcedure<A>,
  attack: A,
  degree: Degree,
  sure?: SureHit,
): Harm | undefined {
  const { actor: source, target: victim } = attack;
  const riders: Riders = { damage: [], afterwards: [] };
  const tags = degree > 0 ? [...attack.tags, "critical"] : attack.tags;
  if (!sure?.finishing) emit(play, eventIn(attack, "hits", { riders, tags }));
  const blow = blowOf(play, procedure, attack, degree, riders.damage);
  const details = sure?.finishing ? { ...blow.details, finishing: true } : blow.details;
  const parts = sure?.finishing ? [] : blow.parts;
  const harm =
    blow.parts.length > 0 ? dealDamage(play, { ...blow, source, victim, parts, details }) : undefined;
  for (const follow of riders.afterwards) follow(harm);
  return harm;
}

function flyOn<A extends Attack>(
  play: Play,
  procedure: AttackProcedure<A>,
  attack: A,
  natural: number,
): void {
  const { state, actor, missile } = attack;
  if (!missile || attack.ofFeature?.damage.length === 0) return;
  const { dice } = state.game.checks;
  followMiss(play, {
    attack,
    missile,
    fumbled: natural === rangeOf(dice).least,
    strikes(victim) {
      const defense = procedure.strayDefense(attack, victim);
      const prompt = `${actor.name}: stray shot at ${victim.name}, against ${defense}`;
      const { total } = play.roll(dice, prompt, actor);
      const verb = total >= defense ? "finds" : "passes";
      logNews(
        play,
        words`The shot ${verb} ${victim}`,
        `${total} against ${procedure.against(state)} ${defense}`,
      );
      return total >= defense;
    },
    wound: (victim) => void dealDamage(play, { ...procedure.strayBlow(attack), victim }),
  });
}

export function resolveAttack<A extends Attack>(
  play: Play,
  procedure: AttackProcedure<A>,
  attack: A,
  roll: Check | SureHit,
): void {
  const [check, sure] = "dice" in roll ? [roll, undefined] : [undefined, roll];
  const result: AttackResult = check
    ? rollToHit(play, procedure, attack, check)
    : { degree: Number(sure?.critical ?? false), natural: 0, total: 0, rolls: [], account: "no roll needed" };
  const hit = result.degree >= 0;
  announce(play, procedure, attack, result, check);
  const harm = hit ? land(play, procedure, attack, result.degree, sure) : undefined;
  attack.ofFeature?.followThrough(result.degree, harm);
  play.aside(() => {
    if (!hit) flyOn(play, procedure, attack, result.natural);
    for (const rule of rulesWith(play.state, "afterAttack")) rule.afterAttack(play, attack, hit);
    procedure.afterwards?.(play, attack, result);
    const miss = result.degree < -1 ? "fumble" : "miss";
    const tags = [...attack.tags, hit ? "hit" : miss];
    // In the steps that answer a hit, "hit" is about their own attack.
    if (hit) emit(play, eventIn(attack, "was-hit", { harm }));
    else for (const name of ["misses", "was-missed"] as const) emit(play, eventIn(attack, name, { tags }));
    emit(play, eventIn(attack, "has-rolled", { tags }));
  });
}
