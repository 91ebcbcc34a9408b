import type { Plan, Situation } from "../../engine/actions/action";
import { cover, distance, inReach } from "../../geometry";
import { type Blow, describeDamage } from "../blow";
import { gradeOf } from "../core/condition-list";
import { incrementsPast, MOST_INCREMENTS, missileOf } from "../core/range";
import { dynamicRules } from "../rule";
import { blowOf, checkOf } from "./numbers";
import { pickWeapon } from "./pick-weapon";
import { DAZZLED_DC, resolveStrike } from "./resolve";
import { type Occasion, PLAIN, type Strike, type Swing } from "./strike";

function strikeFrom(swing: Swing): Strike {
  const { state, board, actor, target, weapon, ranged, feet } = swing;
  const rules = dynamicRules(state);
  const style = rules.map((rule) => rule.styleOf?.(swing)).find(Boolean) ?? PLAIN;
  const strike = { ...swing, style, cover: cover(board, actor.figure, target.figure) };
  if (!ranged) return strike;
  const straight = { ...strike, missile: missileOf(weapon.range, feet) };
  const arc = style.arcs || rules.some((rule) => rule.arcs?.(straight));
  return { ...straight, missile: { ...straight.missile, arc } };
}

function objectionTo({
  board,
  actor,
  target,
  weapon,
  ranged,
  feet,
  style,
  cover,
  occasion,
}: Strike): string | undefined {
  if (cover.degree === "full") return `${target.name} is behind full cover.`;
  if (!ranged) {
    const reaches = inReach(board, actor.figure, target.figure, weapon.reach + style.reach);
    return reaches ? undefined : `${target.name} is out of reach, ${feet} ft away.`;
  }
  if (occasion !== "basic") return "This Strike must be made in melee.";
  const tooFar = incrementsPast(weapon.range, feet, Math.max(0, style.increments)) >= MOST_INCREMENTS;
  return tooFar ? `${target.name} is out of range, ${feet} ft away.` : undefined;
}

function notesOn({ actor, weapon, style }: Strike, { damage, halved }: Blow): string[] {
  const deadly = weapon.deadly ? `, deadly ${weapon.deadly}` : "";
  const notes = [
    damage.length > 0 && `Damage ${describeDamage(damage)}${halved ? ", halved" : ""}${deadly}`,
    style.note,
    gradeOf(actor.character, "dazzled") > 0 && `Dazzled: a flat DC ${DAZZLED_DC} comes first`,
  ];
  return notes.filter((note) => typeof note === "string");
}

export function planStrike(situation: Situation, occasion: Occasion): Plan {
  const { state, board, actor, target } = situation;
  const feet = distance(board, actor.figure, target.figure);
  const { choice: weaponChoice, ...pick } = pickWeapon(situation, occasion, feet);
  const strike = strikeFrom({ ...situation, ...pick, occasion, feet });
  // A style that arcs leaves no flight to choose.
  const ruleChoices = strike.style.arcs
    ? []
    : dynamicRules(state).flatMap((rule) => rule.attackChoices?.(strike) ?? []);
  const check = checkOf(strike);
  const blow = blowOf(strike);
  return {
    choices: [weaponChoice, strike.style.choice, ...ruleChoices].filter((each) => each !== undefined),
    check,
    notes: notesOn(strike, blow),
    missile: strike.missile,
    objection: objectionTo(strike),
    harmful: true,
    resolve: (play) => resolveStrike(play, strike, check, blow),
  };
}
