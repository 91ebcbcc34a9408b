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

  backAttack,
  trajectory,
  exponentialFalling,

  sideBasedTurns,
  countdownTurns,
  declarationTurns,
];

export const TACTICAL: MartialRule[] = [backAttack, trajectory];
