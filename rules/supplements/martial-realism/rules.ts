import { backAttack } from "../any-game/back-attack";
import { exponentialFalling } from "../any-game/exponential-falling";
import { firingIntoMelee } from "../any-game/firing-into-melee";
import { highGround } from "../any-game/high-ground";
import { readyBonus } from "../any-game/ready-bonus";
import { trajectory } from "../any-game/trajectory";
import { ammunition } from "../gear/ammunition";
import { droppedWeapons } from "../gear/dropped-weapons";
import { IMPROVISING } from "../improvising";
import { countdownTurns } from "../turn-orders/countdown-turns";
import { declarationTurns } from "../turn-orders/declaration-turns";
import { sideBasedTurns } from "../turn-orders/side-based-turns";
import { holdable } from "./attack-modes";
import type { Base } from "./base";
import { criticalHit } from "./core/critical-hit";
import { deathblow } from "./core/deathblow";
import { hitPoints } from "./core/hit-points";
import { naturalHealing } from "./core/natural-healing";
import { oneAction } from "./core/one-action";
import { weaponDamage } from "./core/weapon-damage";
import { aim } from "./optional/aim";
import { allOutAttack } from "./optional/all-out-attack";
import { allOutDefense } from "./optional/all-out-defense";
import { castSpell } from "./optional/cast-spell";
import { counterattack } from "./optional/counterattack";
import { cover } from "./optional/cover";
import { damageTypes } from "./optional/damage-types";
import { dualWielding } from "./optional/dual-wielding";
import { feint } from "./optional/feint";
import { flanking } from "./optional/flanking";
import { grappling } from "./optional/grappling";
import { hitLocations } from "./optional/hit-locations";
import { injuryPenalty } from "./optional/injury-penalty";
import { killingBlow } from "./optional/killing-blow";
import { longReach } from "./optional/long-reach";
import { maxHpPenalty } from "./optional/max-hp-penalty";
import { prone } from "./optional/prone";
import { range } from "./optional/range";
import { sneakAttack } from "./optional/sneak-attack";
import { stagger } from "./optional/stagger";
import { weaponWeight } from "./optional/weapon-weight";
import { wounded } from "./optional/wounded";
import type { MartialRule } from "./rule";
import { wordingOf } from "./wording";

/** Hooks are asked, and the Rules screen is drawn, in this order. */
export function martialRealism(base: Base): MartialRule[] {
  const wording = wordingOf(base);
  return [
    hitPoints,
    deathblow,
    naturalHealing,
    weaponDamage,
    criticalHit(wording),
    oneAction,
    ...IMPROVISING,
    droppedWeapons(holdable),

    flanking,
    backAttack,
    cover(wording),
    prone,
    highGround,

    range,
    firingIntoMelee,
    trajectory,
    ammunition,

    weaponWeight,
    longReach,
    dualWielding,
    damageTypes(base),

    hitLocations,
    allOutAttack(wording),
    allOutDefense(wording),
    aim(wording),
    feint(wording),
    counterattack(wording),
    grappling(wording),
    castSpell,
    sneakAttack,
    readyBonus,

    wounded(wording),
    stagger,
    killingBlow,
    maxHpPenalty,
    injuryPenalty(wording),
    exponentialFalling,

    sideBasedTurns,
    countdownTurns(wording.agility),
    declarationTurns,
  ];
}

/** The ids of position and manoeuvres, without the rules that add bookkeeping to every wound. */
export const TACTICAL = [
  "flanking",
  "back-attack",
  "cover",
  "prone",
  "range",
  "firing-into-melee",
  "trajectory",
  "weapon-weight",
  "long-reach",
  "all-out-attack",
  "all-out-defense",
  "aim",
  "feint",
  "counterattack",
  "grappling",
  "cast-spell",
  "sneak-attack",
  "wounded",
];
