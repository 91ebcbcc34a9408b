import { listIn } from "../json";
import type { Migration } from "../migration";

/** A goaded creature knew whoever goaded it by `about` alone. */
export const goadsNameTheirSource: Migration = {
  game: "dynamic",
  character(character) {
    const conditions = listIn(character.conditions);
    if (!conditions.some(({ id, about }) => id === "goaded" && about)) return character;
    return {
      ...character,
      conditions: conditions.map((each) =>
        each.id === "goaded" && each.about
          ? { origin: { token: each.about, feature: "Goaded" }, ...each }
          : each,
      ),
    };
  },
};
