import { withExtraDice } from "../damage";
import type { MartialRule } from "../rule";
import type { Wording } from "../wording";

export const criticalHit = ({ defense, critical }: Wording): MartialRule => ({
  id: "critical-hit",
  title: "Critical hit",
  group: "Core",
  core: true,
  explanation: "A critical hit does its normal damage and 2d6 more.",
  rulings: [`An attack is critical on a natural ${critical}, whatever the target’s ${defense}.`],
  ours: `The supplement does not say which roll is critical; the natural ${critical} is Riposte’s choice.`,
  damage: (damage) => (damage.critical ? withExtraDice(damage, 2) : damage),
});
