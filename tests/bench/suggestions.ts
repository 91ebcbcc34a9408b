import { executeAll } from "../../rules/commands/execute";
import { combatantOf } from "../../rules/engine/core/combatant";
import type { State } from "../../rules/engine/core/state";
import { campaignOf } from "../../rules/records/lookup";
import { suggest } from "../../rules/tactics/suggestion";
import { campaignOn } from "./campaigns";
import { everyCast } from "./casts";
import { LARGE, roomsAndCaves } from "./scenes";
import { ms, p95, type Reading, timeOf, worstOf } from "./timing";

/** How long each foe's suggestion takes, round by round. */
function timesIn(opening: State, rounds: number): number[][] {
  let state = executeAll(opening, { type: "startFight" });
  const { encounter } = campaignOf(state);
  const times = Array.from({ length: rounds }, (): number[] => []);
  for (;;) {
    const fight = state.fights.get(encounter);
    if (!fight || fight.round > rounds) return times;
    const [token = ""] = fight.acting;
    const isFoe = combatantOf(state, token).side === "foes";
    if (isFoe) times[fight.round - 1]?.push(timeOf(() => suggest(state, token)));
    state = executeAll(state, { type: "nextTurn" });
  }
}

/** The slower of the first two rounds, in the slowest game. */
export function suggestMs(): Reading {
  return worstOf(
    everyCast().map((cast) => {
      const rounds = timesIn(campaignOn(roomsAndCaves(LARGE), cast), 2).map(p95);
      return { value: Math.max(...rounds), detail: `${rounds.map(ms).join(" then ")} in ${cast.game.title}` };
    }),
  );
}
