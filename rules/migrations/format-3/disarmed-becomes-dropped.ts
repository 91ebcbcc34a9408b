import { listIn, objectIn } from "../json";
import type { Migration } from "../migration";

/** Format 1 has a condition for having lost the first weapon on the sheet. */
export const disarmedBecomesDropped: Migration = {
  game: "martial",
  character(character) {
    const conditions = listIn(character.conditions);
    const others = conditions.filter(({ id }) => id !== "disarmed");
    if (others.length === conditions.length) return character;
    const lost = listIn(objectIn(character.sheet).weapons).slice(0, 1);
    const dropped = lost.map(({ name }) => ({
      id: "dropped",
      variant: name,
      expires: "fight-end",
      label: `Dropped: ${name}`,
      icon: "drop-weapon",
    }));
    return { ...character, conditions: [...others, ...dropped] };
  },
  heldEffect: (effect) =>
    objectIn(effect.condition).id === "disarmed" ? { target: effect.target, disarm: true } : effect,
};
