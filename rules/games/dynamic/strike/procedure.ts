// Dynamic Combat's part in the engine's attack.

import { defenseAgainst } from "../../../engine/combat/attack-plan";
import type { AttackProcedure } from "../../../engine/core/combat";
import type { Combatant } from "../../../engine/core/combatant";
import { words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import { cover } from "../../../geometry";
import { halt } from "../core/actions";
import { describeDamage } from "../core/blow";
import { D20, degreeOf } from "../core/checks";
import { flatCheckOf } from "../core/concealment";
import { afterWildMiss } from "../core/handicaps";
import { recordAttack } from "../core/multiple-attacks";
import { stackedTotal } from "../core/stacking";
import type { Strike } from "../core/strike";
import { PLAIN } from "../core/strike";
import { acOf, plainBlow, toHit } from "./numbers";

function failsFlatCheck(play: Play, strike: Strike): string | undefined {
  const { actor } = strike;
  const flat = flatCheckOf(strike);
  if (!flat) return undefined;
  const what = `flat DC ${flat.dc} (${flat.cause.toLowerCase()})`;
  const passes = play.decide(() => play.roll(D20, `${actor.name}: ${what}`, actor).total >= flat.dc);
  play.log({
    text: words`${actor} ${passes ? "passes" : "fails"} the ${what}.`,
    headline: words`${actor} ${passes ? "finds" : "cannot find"} the mark`,
  });
  return passes ? undefined : "could not see to aim";
}

function notesOn(strike: Strike): string[] {
  const { weapon, style } = strike;
  const { parts } = plainBlow(strike);
  const flat = flatCheckOf(strike);
  const deadly = weapon.deadly ? `, deadly ${weapon.deadly}` : "";
  const notes = [
    parts.length > 0 && `Damage ${describeDamage(parts)}${style.share === "half" ? ", halved" : ""}${deadly}`,
    ...(style.notes?.(strike) ?? []),
    flat && `${flat.cause}: a flat DC ${flat.dc} comes first`,
  ];
  return notes.filter((note) => typeof note === "string");
}

/** The AC of someone else whom the same Strike comes at. */
export function acOfOther(strike: Strike, target: Combatant): number {
  const turned = { ...strike, target, cover: cover(strike.board, strike.actor.figure, target.figure) };
  return stackedTotal(defenseAgainst(procedure, turned));
}

export const procedure: AttackProcedure<Strike> = {
  against: () => "AC",
  toHit,
  defense: acOf,
  failsFirst: failsFlatCheck,
  judge({ bonus, difficulty }, { total }, { style }) {
    const degree = degreeOf(total, bonus, difficulty);
    return degree < 0 ? degree : degree + style.criticals;
  },
  account: ({ difficulty }, { total, degree }) =>
    `${total} against AC ${difficulty}${degree > 1 ? `, ${degree} increments` : ""}`,
  withWhat: ({ weapon, technique }) => `(${technique ? `${weapon.name}, ${technique}` : weapon.name})`,
  notes: notesOn,
  blow: (_play, strike, _criticals, more) => plainBlow(strike, more),
  strayDefense: (strike, victim) => acOfOther({ ...strike, style: PLAIN }, victim),
  strayBlow: (strike) => plainBlow({ ...strike, style: PLAIN }),
  afterwards(play, strike, result) {
    const { actor, style, occasion } = strike;
    halt(play, actor);
    const spared = style.ignores.includes("multiple-attacks");
    if (occasion !== "reaction")
      recordAttack(play, actor, { missed: result.degree < 0, spared, counts: style.counts });
    style.followThrough?.(play, strike, result);
    afterWildMiss(play, strike, result.degree);
  },
};
