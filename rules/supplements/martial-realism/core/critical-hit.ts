import { withExtraDice } from "../damage";
import type { MartialRule } from "../rule";

export const criticalHit: MartialRule = {
  id: "critical-hit",
  title: "Critical hit",
  group: "Core",
  core: true,
  explanation: "A critical hit does its normal damage and 2d6 more.",
  rulings: ["An attack is critical on a natural 12, whatever the target’s Defense."],
  ours: "The supplement does not say which roll is critical; the natural 12 is Riposte’s choice.",
  damage: (damage) => (damage.critical ? withExtraDice(damage, 2) : damage),
};
