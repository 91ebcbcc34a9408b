import type { Choice, Plan, Situation } from "../../../engine/core/action";
import type { SpecialAttack } from "../../../engine/core/improvising";
import { totalOf } from "../../../engine/core/modifiers";
import { describeDice } from "../../../engine/dice/dice";
import { cover, distance, inReach } from "../../../geometry";
import { type Blow, describeDamage } from "../core/blow";
import { flatCheckOf } from "../core/concealment";
import { abilityParts } from "../core/numbers";
import { incrementsPast, MOST_INCREMENTS, missileOf } from "../core/range";
import { dynamicRules } from "../core/rule";
import type { Style } from "../core/strike";
import { type Occasion, PLAIN, type Strike, type Swing } from "../core/strike";
import { isUnarmed } from "../core/weapons";
import { sheetOf, type Weapon } from "../sheet/sheet";
import { ABILITIES, DAMAGE_TYPES, termAmong } from "../terms";
import { blowOf, checkOf } from "./numbers";
import { pickWeapon } from "./pick-weapon";
import { resolveStrike } from "./resolve";

/** A special that carries no farther than this is a melee attack. */
const LONGEST_REACH = 10;

function styleOf(swing: Swing): Style {
  if (swing.special) return swing.special.damage ? PLAIN : { ...PLAIN, share: "none" };
  const styles = dynamicRules(swing.state).map((rule) => rule.styleOf?.(swing));
  return styles.find(Boolean) ?? PLAIN;
}

function strikeFrom(swing: Swing): Strike {
  const { state, board, actor, target, weapon, ranged, feet } = swing;
  const rules = dynamicRules(state);
  const style = styleOf(swing);
  const weaponName = isUnarmed(weapon) ? undefined : weapon.name;
  const strike = { ...swing, weaponName, style, cover: cover(board, actor.figure, target.figure) };
  if (!ranged) return strike;
  const straight = { ...strike, missile: { ...missileOf(weapon.range, feet), thrown: weapon.reach > 0 } };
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

function notesOn(strike: Strike, { damage, halved }: Blow): string[] {
  const { weapon, style } = strike;
  const flat = flatCheckOf(strike);
  const deadly = weapon.deadly ? `, deadly ${weapon.deadly}` : "";
  const notes = [
    damage.length > 0 && `Damage ${describeDamage(damage)}${halved ? ", halved" : ""}${deadly}`,
    ...(style.notes?.(strike) ?? []),
    flat && `${flat.cause}: a flat DC ${flat.dc} comes first`,
  ];
  return notes.filter((note) => typeof note === "string");
}

export function planStrike(situation: Situation, occasion: Occasion): Plan {
  const { board, actor, target } = situation;
  const feet = distance(board, actor.figure, target.figure);
  const { choice: weaponChoice, ...pick } = pickWeapon(situation, occasion, feet);
  return planOf(strikeFrom({ ...situation, ...pick, occasion, feet }), weaponChoice);
}

/** A special's attack is a Strike with a weapon made for the purpose, which nothing can knock from the hand. */
export function planSpecialStrike(situation: Situation, attack: SpecialAttack): Plan {
  const { state, board, actor, target } = situation;
  const { special, stat, damage } = attack;
  const ranged = special.range > LONGEST_REACH;
  const ability = ABILITIES.find((each) => each === stat) ?? "strength";
  const weapon: Weapon = {
    name: special.name,
    group: "brawling",
    damage: damage ? describeDice(damage, damage.bonus) : "",
    type: termAmong(DAMAGE_TYPES, damage?.type),
    reach: ranged ? 0 : special.range,
    range: ranged ? special.range : 0,
    traits: ["unarmed"],
    itemBonus: 0,
    extraType: "fire",
    total: special.total ?? totalOf(abilityParts(state, sheetOf(actor.character), ability)) + special.bonus,
  };
  const feet = distance(board, actor.figure, target.figure);
  return planOf(strikeFrom({ ...situation, weapon, ranged, occasion: "basic", feet, special: attack }));
}

function planOf(strike: Strike, weaponChoice?: Choice): Plan {
  const { state } = strike;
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
    objection:
      objectionTo(strike) ??
      dynamicRules(state)
        .map((rule) => rule.attackObjection?.(strike))
        .find(Boolean),
    harmful: true,
    resolve: (play) => resolveStrike(play, strike, check, blow),
  };
}
