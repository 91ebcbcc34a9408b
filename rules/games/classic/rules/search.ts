import { makeCheck, planCheck } from "../../../engine/combat/checks";
import type { Action } from "../../../engine/core/action";
import { combatantsIn } from "../../../engine/core/combatant";
import { totalOf } from "../../../engine/core/modifiers";
import { words } from "../../../engine/core/phrase";
import { logNews } from "../../../engine/core/tell";
import { isFighting } from "../../../engine/fight/fight";
import { areFoes, cover } from "../../../geometry";
import { isHiding } from "../../../perception/light";
import { couldNotice, giveAway } from "../../../supplements/improvising/hiding";

/** Its card and its roll are the same whoever is hiding, so that they give nobody away. */
export const search: Action = {
  id: "search",
  title: "Search",
  keywords: "look find seek",
  summary: "Roll Perception, and find each hiding foe whose Stealth + 10 it meets.",
  icon: "hidden",
  cost: 1,
  suits: isFighting,
  plan({ state, board, intent, actor }) {
    const { usualDifficulty, opposition } = state.game.checks;
    const terms = { stat: "perception", kind: "check", difficulty: usualDifficulty } as const;
    const planned = planCheck(state, { roller: actor, ...terms }, intent);
    return {
      resolve(play) {
        const { total, rolls } = makeCheck(play, planned).rolled;
        logNews(play, words`${actor} searches`, `Perception ${total}`, { rolls });
        for (const hider of combatantsIn(state, actor.token.encounter)) {
          if (!isHiding(hider) || !areFoes(actor, hider) || !couldNotice(state, actor, hider)) continue;
          const isWalledOff = cover(board, actor.figure, hider.figure).degree === "full";
          if (!isWalledOff && total >= totalOf(opposition(state, hider, "stealth"))) giveAway(play, hider);
        }
      },
    };
  },
};
