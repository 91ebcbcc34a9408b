import { followMiss, motionOf } from "../../../engine/core/attack";
import type { Combatant } from "../../../engine/core/combatant";
import type { Moment } from "../../../engine/core/log";
import { type Check, reasonsFor } from "../../../engine/core/modifiers";
import { words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import { halt } from "../core/actions";
import { type Blow, deal } from "../core/blow";
import { type CheckResult, D20, type Degree, resultOf, rollCheck } from "../core/checks";
import { flatCheckOf } from "../core/concealment";
import { afterWildMiss } from "../core/handicaps";
import { recordAttack } from "../core/multiple-attacks";
import { dynamicRules } from "../core/rule";
import { PLAIN, type Strike } from "../core/strike";
import { acOfOther, blowOf } from "./numbers";

function verbFor(degree: Degree): string {
  if (degree < 0) return "misses";
  return degree === 0 ? "hits" : "critically hits";
}

function seesWellEnough(play: Play, strike: Strike): boolean {
  const { name, side } = strike.actor;
  const flat = flatCheckOf(strike);
  if (!flat) return true;
  const what = `flat DC ${flat.dc} (${flat.cause.toLowerCase()})`;
  const passes = play.decide(() => play.roll(D20, `${name}: ${what}`, side).total >= flat.dc);
  play.log({
    text: words`${strike.actor} ${passes ? "passes" : "fails"} the ${what}.`,
    headline: words`${strike.actor} ${passes ? "finds" : "cannot find"} the mark`,
  });
  return passes;
}

function momentOf({ style }: Strike, degree: Degree): Moment | undefined {
  if (degree > 0) return { kind: "critical", meaning: style.name };
  return degree === 0 && style.name ? { kind: "technique", title: style.name } : undefined;
}

function rollToHit(play: Play, strike: Strike, check: Check): CheckResult {
  const { actor, target, weapon, style } = strike;
  const report = (degree: Degree, detail: string) => {
    const headline = words`${actor} ${verbFor(degree)} ${target}`;
    const means = style.name ? `${weapon.name}, ${style.name}` : weapon.name;
    play.log({
      text: words`${headline} (${means}): ${detail}.`,
      headline,
      moment: momentOf(strike, degree),
      result: resultOf(degree),
      reasons: play.unwatched ? undefined : reasonsFor(check),
      motion: play.unwatched ? undefined : motionOf(strike, degree >= 0),
    });
  };

  if (!seesWellEnough(play, strike)) {
    report(-1, "could not see to aim");
    return { degree: -1, die: 0, total: 0 };
  }
  const rolled = rollCheck(play, actor, `${weapon.name} at ${target.name}`, check);
  const degree = rolled.degree < 0 ? rolled.degree : rolled.degree + style.criticals;
  report(
    degree,
    `${rolled.total} against AC ${check.difficulty}${degree > 1 ? `, ${degree} increments` : ""}`,
  );
  return { ...rolled, degree };
}

function strayShot(play: Play, strike: Strike, { die }: CheckResult): void {
  const { actor, missile } = strike;
  if (!missile) return;
  const plain = { ...strike, style: PLAIN };
  const strikes = (victim: Combatant) => {
    const ac = acOfOther(plain, victim);
    const { total } = play.roll(D20, `${actor.name}: stray shot at ${victim.name}`, actor.side);
    play.log({
      text: words`The shot strays at ${victim}: ${total} against AC ${ac}.`,
      headline: words`The shot strays at ${victim}`,
      tokens: [actor.id],
    });
    return total >= ac;
  };
  const wound = (victim: Combatant) => deal(play, { ...blowOf(plain), victim });
  followMiss(play, { attack: strike, missile, fumbled: die === 1, strikes, wound });
}

export function resolveStrike(play: Play, strike: Strike, check: Check, blow: Blow): void {
  const { actor, style, occasion } = strike;
  const outcome = rollToHit(play, strike, check);
  const missed = outcome.degree < 0;
  if (!missed) deal(play, { ...blow, increments: outcome.degree });
  strike.special?.followThrough(play, outcome.degree);
  play.aside(() => {
    if (missed) strayShot(play, strike, outcome);
    halt(play, actor);
    for (const rule of dynamicRules(play.state)) rule.afterAttack?.(play, strike, !missed);
    const spared = style.ignores.includes("multiple-attacks");
    if (occasion !== "reaction") recordAttack(play, actor, { missed, spared, counts: style.counts });
    style.followThrough?.(play, strike, outcome);
    afterWildMiss(play, strike, outcome.degree);
  });
}
