import { planAttack } from "../../../engine/combat/attack-plan";
import type { Choice, Plan, Situation } from "../../../engine/core/action";
import type { FeatureAttack } from "../../../engine/core/attack";
import { totalOf } from "../../../engine/core/modifiers";
import { cover, distance, inReach } from "../../../geometry";
import { abilityParts, attackAbility } from "../core/numbers";
import { incrementsPast, MOST_INCREMENTS, missileOf } from "../core/range";
import { dynamicRules } from "../core/rule";
import type { Style } from "../core/strike";
import { type Occasion, PLAIN, type Strike, type Swing } from "../core/strike";
import { isUnarmed } from "../core/weapons";
import { sheetOf, type Weapon } from "../sheet/sheet";
import { ABILITIES, DAMAGE_TYPES, termAmong } from "../terms";
import { pickWeapon } from "./pick-weapon";
import { procedure } from "./procedure";

function styleOf(swing: Swing): Style {
  if (swing.ofFeature) return PLAIN;
  const styles = dynamicRules(swing.state).map((rule) => rule.styleOf?.(swing));
  return styles.find(Boolean) ?? PLAIN;
}

function strikeFrom(swing: Swing): Strike {
  const { state, board, actor, target, weapon, ranged, feet } = swing;
  const rules = dynamicRules(state);
  const style = styleOf(swing);
  const weaponName = isUnarmed(weapon) ? undefined : weapon.name;
  const tags = [
    "attack",
    ranged ? "ranged" : "melee",
    attackAbility(sheetOf(actor.character), weapon, ranged),
    weapon.type,
    ...(swing.ofFeature?.tags ?? ["weapon", weapon.name.toLowerCase(), weapon.group, ...weapon.traits]),
    ...(style.ignores.includes("resistance") ? ["ignores resistance"] : []),
  ];
  const strike = {
    ...swing,
    weaponName,
    tags,
    features: weapon.features,
    technique: style.name,
    style,
    cover: cover(board, actor.figure, target.figure),
  };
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

export function planStrike(situation: Situation, occasion: Occasion): Plan {
  const { board, actor, target } = situation;
  const feet = distance(board, actor.figure, target.figure);
  const { choice: weaponChoice, ...pick } = pickWeapon(situation, occasion, feet);
  return planOf(strikeFrom({ ...situation, ...pick, occasion, feet }), weaponChoice);
}

/** A feature's attack is a Strike with a weapon made for the purpose, which nothing can knock from the hand. */
export function planFeatureStrike(situation: Situation, ofFeature: FeatureAttack): Plan {
  const { state, board, actor, target } = situation;
  const { name, melee, range, stat, bonus, total, damage } = ofFeature;
  const ability = ABILITIES.find((each) => each === stat) ?? "strength";
  const weapon: Weapon = {
    name,
    group: "brawling",
    damage: "",
    type: termAmong(DAMAGE_TYPES, damage[0]?.type),
    reach: melee ? range : 0,
    range: melee ? 0 : range,
    traits: ["unarmed"],
    itemBonus: 0,
    extraType: "fire",
    total: total ?? totalOf(abilityParts(state, sheetOf(actor.character), ability)) + bonus,
  };
  const feet = distance(board, actor.figure, target.figure);
  return planOf(strikeFrom({ ...situation, weapon, ranged: !melee, occasion: "basic", feet, ofFeature }));
}

function planOf(strike: Strike, weaponChoice?: Choice): Plan {
  const plan = planAttack(procedure, strike, objectionTo(strike));
  // A style that arcs leaves no flight to choose.
  const ruleChoices = strike.style.arcs ? [] : (plan.choices ?? []);
  return {
    ...plan,
    choices: [weaponChoice, strike.style.choice, ...ruleChoices].filter((each) => each !== undefined),
  };
}
