// Dynamic Combat's part in the engine's attack.

import { asAttacker, blowOf, changedParts } from "../../../engine/combat/attack";
import { defenseAgainst, lessWhatIsIgnored } from "../../../engine/combat/attack-plan";
import { damageBonuses, dealDamage } from "../../../engine/combat/damage";
import type { AttackProcedure } from "../../../engine/core/combat";
import type { Combatant } from "../../../engine/core/combatant";
import { words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import { logNews } from "../../../engine/core/tell";
import { D20 } from "../../../engine/dice/dice";
import { fallNotesOf } from "../../../engine/features/outcomes";
import { removeCondition } from "../../../engine/fight/conditions";
import { isActing } from "../../../engine/fight/fight";
import { ignoredBy } from "../../../engine/passives/passives";
import { meets } from "../../../engine/passives/requirements";
import { cover, middleOf } from "../../../geometry";
import { everyStepIn } from "../../../records/features/nesting";
import { grantMovement, halt } from "../core/actions";
import { describeDamage } from "../core/blow";
import { degreeOf } from "../core/checks";
import { flatCheckOf } from "../core/concealment";
import { recordAttack } from "../core/multiple-attacks";
import { acParts, attackParts } from "../core/numbers";
import { stackedTotal } from "../core/stacking";
import { type Strike, strikeFigure } from "../core/strike";
import { sheetOf } from "../sheet/sheet";
import { plainBlow } from "./damage";
import { secondFoes } from "./second-foe";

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

/** What the card says if the Strike would send the target over an edge. */
function fallNotes(strike: Strike): string[] {
  const { state, board, actor, target, features = [] } = strike;
  return features.flatMap(everyStepIn).flatMap((step) => {
    if (step.kind !== "push" || step.on || !meets(step.when, asAttacker(strike))) return [];
    return fallNotesOf(state, middleOf(board.terrain.grid, actor.figure), target, step);
  });
}

function notesOn(strike: Strike): string[] {
  const { weapon, technique } = strike;
  const parts = changedParts(asAttacker(strike), plainBlow(strike).parts);
  const flat = flatCheckOf(strike);
  const deadly = weapon.deadly ? `, deadly ${weapon.deadly}` : "";
  const notes = [
    parts.length > 0 && `Damage ${describeDamage(parts)}${parts[0]?.halved ? ", halved" : ""}${deadly}`,
    technique?.note,
    ...fallNotes(strike),
    flat && `${flat.cause}: a flat DC ${flat.dc} comes first`,
  ];
  return notes.filter((note) => typeof note === "string");
}

/** The AC of someone else whom the same Strike comes at. */
function acOfOther(strike: Strike, target: Combatant): number {
  const turned = { ...strike, target, cover: cover(strike.board, strike.actor.figure, target.figure) };
  return stackedTotal(lessWhatIsIgnored(asAttacker(turned), defenseAgainst(procedure, turned)));
}

function carryOn(play: Play, strike: Strike, victim: Combatant, total: number): void {
  const ac = acOfOther(strike, victim);
  logNews(play, words`The blow carries on to ${victim}`, `${total} against AC ${ac}`, {
    tokens: [strike.actor.id],
  });
  if (total >= ac) dealDamage(play, { ...blowOf(play, procedure, strike, 0), victim });
}

/** A shot that has missed flies on without its technique. */
const astray = (strike: Strike): Strike => ({ ...strike, features: strike.weapon.features });

export const procedure: AttackProcedure<Strike> = {
  against: () => "AC",
  toHit: ({ state, actor: { character }, weapon, ranged }) =>
    attackParts(state, sheetOf(character), weapon, ranged),
  defense: ({ state, target }) => acParts(state, sheetOf(target.character)),
  failsFirst: failsFlatCheck,
  judge: ({ bonus, difficulty }, { total }) => degreeOf(total, bonus, difficulty),
  account: ({ difficulty }, { total, degree }) =>
    `${total} against AC ${difficulty}${degree > 1 ? `, ${degree} increments` : ""}`,
  withWhat: ({ weapon, technique }) => `(${technique ? `${weapon.name}, ${technique.name}` : weapon.name})`,
  notes: notesOn,
  blow: (_play, strike, _criticals, more) => plainBlow(strike, more),
  strayDefense: (strike, victim) => acOfOther(astray(strike), victim),
  strayBlow: (strike) => plainBlow(strike, damageBonuses(asAttacker(astray(strike)))),
  afterwards(play, strike, { degree, total }) {
    const { actor, occasion } = strike;
    halt(play, actor);
    removeCondition(play, actor, "taking-cover");
    const spared = ignoredBy(asAttacker(strike), "multiple-attacks") !== undefined;
    if (occasion !== "reaction")
      recordAttack(play, actor, { missed: degree < 0, spared, counts: strikeFigure(strike, "counts-as", 1) });
    const feet = strikeFigure(strike, "follow-up", 0);
    if (feet > 0 && isActing(play.state, actor)) grantMovement(play, actor, feet);
    if (degree >= 0) for (const victim of secondFoes(play, strike)) carryOn(play, strike, victim, total);
  },
};
