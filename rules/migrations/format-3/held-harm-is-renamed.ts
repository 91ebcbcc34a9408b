import { isJson } from "../json";
import type { Migration } from "../migration";

/** On a shared count, format 1 holds healing back as a kind of harm, and a `topFace` of 6 as `naturalSix`. */
export const heldHarmIsRenamed: Migration = {
  game: "martial",
  heldEffect(effect) {
    if (!isJson(effect.harm)) return effect;
    const { magicalHealing, naturalSix, ...harm } = effect.harm;
    if (magicalHealing !== undefined)
      return { target: effect.target, healing: magicalHealing, kind: "magical" };
    return { ...effect, harm: naturalSix ? { ...harm, topFace: 6 } : harm };
  },
};
