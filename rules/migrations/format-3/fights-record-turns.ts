import { type Json, listIn } from "../json";
import type { Migration } from "../migration";

/** Format 1 keeps no account of turns: whoever ranks with or above the present rank has been up. */
function turnsByRank({ places, acting, rank = Infinity }: Json): Json {
  const reached = listIn(places).filter((place) => Number(place.rank) >= Number(rank));
  const isActing = (token: unknown) => Array.isArray(acting) && acting.includes(token);
  return Object.fromEntries(reached.map(({ token }) => [token, isActing(token) ? "begun" : "ended"]));
}

export const fightsRecordTurns: Migration = {
  rows: { fights: (fight) => ({ ...fight, turns: fight.turns ?? turnsByRank(fight) }) },
};
