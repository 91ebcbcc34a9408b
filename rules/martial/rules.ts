import { backAttack } from "../engine/common-rules/back-attack";
import { exponentialFalling } from "../engine/common-rules/exponential-falling";
import { trajectory } from "../engine/common-rules/trajectory";
import { countdownTurns } from "../engine/turn-orders/countdown-turns";
import { declarationTurns } from "../engine/turn-orders/declaration-turns";
import { sideBasedTurns } from "../engine/turn-orders/side-based-turns";
import { baseGame } from "./core/base-game";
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
import { firingIntoMelee } from "./optional/firing-into-melee";
import { flanking } from "./optional/flanking";
import { grappling } from "./optional/grappling";
import { hitLocations } from "./optional/hit-locations";
import { injuryPenalty } from "./optional/injury-penalty";
import { killingBlow } from "./optional/killing-blow";
import { longReach } from "./optional/long-reach";
import { maxHpPenalty } from "./optional/max-hp-penalty";
import { prone } from "./optional/prone";
import { range } from "./optional/range";
import { readyBonus } from "./optional/ready-bonus";
import { sneakAttack } from "./optional/sneak-attack";
import { stagger } from "./optional/stagger";
import { weaponWeight } from "./optional/weapon-weight";
import { wounded } from "./optional/wounded";
import type { MartialRule } from "./rule";

/** Hooks are asked, and the Rules screen is drawn, in this order. */
export const MARTIAL_RULES: MartialRule[] = [
  baseGame,
  hitPoints,
  deathblow,
  naturalHealing,
  weaponDamage,
  criticalHit,
  oneAction,

  flanking,
  backAttack,
  cover,
  prone,

  range,
  firingIntoMelee,
  trajectory,

  weaponWeight,
  longReach,
  dualWielding,
  damageTypes,

  hitLocations,
  allOutAttack,
  allOutDefense,
  aim,
  feint,
  counterattack,
  grappling,
  castSpell,
  sneakAttack,
  readyBonus,

  wounded,
  stagger,
  killingBlow,
  maxHpPenalty,
  injuryPenalty,
  exponentialFalling,

  sideBasedTurns,
  countdownTurns,
  declarationTurns,
];

/** Position and manoeuvres, without the rules that add bookkeeping to every wound. */
export const TACTICAL: MartialRule[] = [
  flanking,
  backAttack,
  cover,
  prone,
  range,
  firingIntoMelee,
  trajectory,
  weaponWeight,
  longReach,
  allOutAttack,
  allOutDefense,
  aim,
  feint,
  counterattack,
  grappling,
  castSpell,
  sneakAttack,
  wounded,
];
