import { asAttacker } from "../../../engine/combat/attack";
import { planAttack } from "../../../engine/combat/attack-plan";
import type { Choice, Plan, Situation } from "../../../engine/core/action";
import type { FeatureAttack } from "../../../engine/core/attack";
import { totalOf } from "../../../engine/core/modifiers";
import { firstAnswer, rulesWith } from "../../../engine/core/rules-on";
import { hasKnack } from "../../../engine/passives/passives";
import { cover, distance, inReach, isBehind } from "../../../geometry";
import { asSwung } from "../core/non-lethal";
import { abilityParts, tagsOfWeapon } from "../core/numbers";
import { incrementsPast, MOST_INCREMENTS, missileOf } from "../core/range";
import { dynamicRules } from "../core/rule";
import { type Occasion, type Strike, type Swing, strikeFigure, type TechniqueUsed } from "../core/strike";
import { isUnarmed } from "../core/weapons";
import { sheetOf, type Weapon } from "../sheet/sheet";
import { ABILITIES, DAMAGE_TYPES, termAmong } from "../terms";
import { pickWeapon } from "./pick-weapon";
import { procedure } from "./procedure";

function tagsOf({ board, actor, target, weapon, ranged, ofFeature }: Swing): string[] {
  const tags = tagsOfWeapon(sheetOf(actor.character), weapon, ranged, ofFeature);
  if (isBehind(board, actor.figure, target.figure)) tags.push("a back attack");
  return tags;
}

function strikeFrom(swing: Swing, used?: TechniqueUsed): Strike {
  const { state, board, actor, target, weapon, ranged, feet } = swing;
  const strike = {
    ...swing,
    weaponName: isUnarmed(weapon) ? undefined : weapon.name,
    tags: tagsOf(swing),
    features: used?.features ?? weapon.features,
    technique: used?.technique,
    techniqueDifficulty: used?.techniqueDifficulty,
    cover: cover(board, actor.figure, target.figure),
  };
  if (!ranged) return strike;
  const straight = { ...strike, missile: { ...missileOf(weapon.range, feet), thrown: weapon.reach > 0 } };
  const arc = mustArc(straight) || rulesWith(state, "arcs").some((rule) => rule.arcs(straight));
  return { ...straight, missile: { ...straight.missile, arc } };
}

const mustArc = (strike: Strike) => strike.ranged && hasKnack(asAttacker(strike), "arcs");

function objectionTo(strike: Strike): string | undefined {
  const { board, actor, target, weapon, ranged, feet, cover, occasion } = strike;
  if (cover.degree === "full") return `${target.name} is behind full cover.`;
  if (!ranged) {
    const reaches = inReach(board, actor.figure, target.figure, strikeFigure(strike, "reach", weapon.reach));
    return reaches ? undefined : `${target.name} is out of reach, ${feet} ft away.`;
  }
  if (occasion !== "basic") return "This Strike must be made in melee.";
  const past = incrementsPast(weapon.range, feet);
  const tooFar = Math.max(past, strikeFigure(strike, "increments", past)) >= MOST_INCREMENTS;
  return tooFar ? `${target.name} is out of range, ${feet} ft away.` : undefined;
}

export function planStrike(situation: Situation, occasion: Occasion): Plan {
  const { board, actor, target } = situation;
  const feet = distance(board, actor.figure, target.figure);
  const { choice: weaponChoice, weapon, ranged } = pickWeapon(situation, occasion, feet);
  const swing = { ...situation, weapon: asSwung(situation.intent, weapon), ranged, occasion, feet };
  const techniques = firstAnswer(dynamicRules(situation.state, "techniquesFor"), (rule) =>
    rule.techniquesFor(swing),
  );
  return planOf(strikeFrom(swing, techniques?.used), [weaponChoice, techniques?.choice]);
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

function planOf(strike: Strike, own: (Choice | undefined)[] = []): Plan {
  const plan = planAttack(procedure, strike, objectionTo(strike));
  // A shot that must arc leaves no flight to choose.
  const ruleChoices = mustArc(strike) ? [] : (plan.choices ?? []);
  return {
    ...plan,
    choices: [...own, ...ruleChoices].filter((each) => each !== undefined),
  };
}
