import { memoByIdentity } from "../basics/memo-by-identity";
import type { Character } from "./character";
import { partyOf } from "./lookup";
import type { Tables } from "./tables";

/** None is near the red of foes, or the amber of whoever is up. */
export const HERO_COLOURS = {
  Blue: "#56b4e9",
  Green: "#5fd38d",
  Violet: "#b490f5",
  Yellow: "#ece45c",
  Pink: "#f79ad0",
  Teal: "#3fd8d0",
  Indigo: "#7d8cff",
  Lime: "#b2e05a",
};

const cachedColours = memoByIdentity<Map<string, string | undefined>>();

/** The colour that a hero has picked, or else the first that is free. Only the party's members have one. */
export function colourOf(tables: Tables, { id, role }: Character): string | undefined {
  if (role !== "party") return undefined;
  const colours = cachedColours(tables.characters, [], () => {
    const party = partyOf(tables);
    const all = Object.values(HERO_COLOURS);
    const free = all.filter((colour) => !party.some((hero) => hero.colour === colour));
    return new Map(
      party.map((hero, seat) => [hero.id, hero.colour ?? free.shift() ?? all[seat % all.length]]),
    );
  });
  return colours.get(id);
}
