import { optionsFrom } from "../../../engine/dice/questions";
import type { MartialRule } from "../rule";

const SHIFTS = { light: -1, medium: 0, heavy: 1 };

export const weaponWeight: MartialRule = {
  id: "weapon-weight",
  title: "Weapon weight",
  group: "Weapons",
  explanation: "A light weapon does 1d6−1, and a heavy one 1d6+1.",
  rulings: ["A light weapon’s die counts as at least 1, and the modifier is added after that."],
  form: {
    weapon: [{ kind: "select", key: "weight", label: "Weight", options: optionsFrom(Object.keys(SHIFTS)) }],
  },
  adaptMode(mode) {
    const { weapon, damage } = mode;
    return weapon && !damage.improvised
      ? { ...mode, damage: { ...damage, shift: SHIFTS[weapon.weight] } }
      : mode;
  },
};
