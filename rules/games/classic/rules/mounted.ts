import { resists } from "../../../engine/combat/checks";
import { type Action, endingWith, startingWith } from "../../../engine/core/action";
import { type Combatant, combatantOf } from "../../../engine/core/combatant";
import type { Play } from "../../../engine/core/play";
import { tell } from "../../../engine/core/tell";
import { removeCondition } from "../../../engine/fight/conditions";
import { spendExtra, whySpent } from "../../../engine/fight/economy";
import { alight, placesToAlight, riderOf, unseat } from "../../../engine/fight/riding";
import { mounts, ON_ITS_OWN } from "../../../supplements/improvising/mounts";
import { isProne, PRONE } from "../../../supplements/martial-realism/conditions";
import type { MartialRule } from "../../../supplements/martial-realism/rule";
import { spendHalfMove, whyNoHalfMove } from "./half-move";

const DIFFICULTY = 10;

/** The rider pays on foot, where its speed is its own. */
function forHalfAMove(action: Action): Action {
  const paying = action.target ? startingWith : endingWith;
  return {
    ...action,
    cost: 0,
    barred: (state, actor) => action.barred?.(state, actor) ?? whyNoHalfMove(state, actor, action.id),
    plan: (situation) => paying(action.plan(situation), (play) => spendHalfMove(play, situation.actor.id)),
  };
}

const keepsSeat = (play: Play, roller: Combatant) =>
  resists(play, { roller, stat: "dexterity", difficulty: DIFFICULTY, stake: "or fall off" }, (kept) =>
    kept ? "stays in the saddle" : "loses the saddle",
  );

function jumpClear(play: Play, rider: Combatant): void {
  const [at] = placesToAlight(play.state, rider);
  if (!at || rider.token.height > 0 || whySpent(rider, "reaction")) return;
  spendExtra(play, rider, "reaction");
  alight(play, rider.id, at);
  tell(play, rider, "jumps clear of the mount");
}

export const mounted: MartialRule = {
  ...mounts,
  rulings: [
    "Mounting and dismounting each take half your speed. The two move on the rider’s turn, at the mount’s speed.",
    ON_ITS_OWN,
    "The rider reaches, and is reached, from any part of the mount. Neither gives the other cover, and a push moves both.",
    `A rider who is knocked prone, or whose mount is pushed, makes a Dexterity save against ${DIFFICULTY} or lands prone beside it.`,
    "If the mount goes down or is knocked prone, the rider spends the reaction to land standing, or else lands prone.",
  ],
  ours: "The shared space, and that the rider may take the reins in any round.",
  actions: mounts.actions?.map(forHalfAMove),
  beforeUnseating(play, rider, mount) {
    if (mount.status.posture !== "standing") {
      if (rider.status.posture === "standing") jumpClear(play, rider);
    } else if (isProne(rider) && keepsSeat(play, rider)) removeCondition(play, rider, PRONE.id);
  },
  afterPush(play, pushed) {
    const seated = riderOf(play.state, pushed);
    if (!seated) return;
    play.put("tokens", [{ ...seated.token, at: pushed.token.at }]);
    const rider = combatantOf(play.state, seated.id);
    if (!keepsSeat(play, rider)) unseat(play, rider);
  },
};
