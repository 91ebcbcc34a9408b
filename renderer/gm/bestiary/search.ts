import { searchByName } from "../../../rules/basics/words";

const RATING = String.raw`\d+(?:[/.]\d+)?`;
const CHALLENGE = new RegExp(
  String.raw`(?<!\S)(?:(?:cr|challenge) ?)?(${RATING})(?: ?[-–] ?(${RATING})|(\+))?(?!\S)|(?<!\S)(?:cr|challenge) $`,
  "i",
);

function asNumber(rating: string): number {
  const [above = "", below = "1"] = rating.split("/");
  return Number.parseFloat(above) / Number(below);
}

/**
 * Finds foes by words of their name or kind, and by a challenge: "undead 3", "cr 1/4", "dragon 5-10", "17+".
 * The one of that very name comes first, so that Enter picks it.
 */
export function searchFoes<Foe extends { name: string }>(
  foes: readonly Foe[],
  search: string,
  classOf: (foe: Foe) => { kind: string; challenge: string },
): Foe[] {
  const [rating = "", least = "0", upTo, orMore] = CHALLENGE.exec(search) ?? [];
  const most = orMore || !/\d/.test(rating) ? Infinity : asNumber(upTo ?? least);
  const isRated = (challenge: string) =>
    !rating || (asNumber(challenge) >= asNumber(least) && asNumber(challenge) <= most);
  const rated = foes.filter((foe) => isRated(classOf(foe).challenge));
  const described = rated.map((foe) => ({ foe, name: `${foe.name} ${classOf(foe).kind}` }));
  const byClass = searchByName(described, search.replace(rating, "")).map(({ foe }) => foe);
  const byName = searchByName(foes, search);
  const wanted = search.trim().toLowerCase();
  const exact = byName.filter(({ name }) => name.toLowerCase() === wanted);
  return [...new Set([...exact, ...byName, ...byClass])];
}
