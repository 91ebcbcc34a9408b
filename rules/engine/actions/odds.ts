import { combatantOf, isOut } from "../core/combatant";
import { Play } from "../core/play";
import type { State } from "../core/state";
import { sum } from "../dice/dice";
import { enumerate } from "../dice/enumerate";
import { asSeenBy } from "../fight/one-count";
import type { Proposal } from "./offers";

export interface Odds {
  hit: number;
  /** That the target ends up out of the fight, dead or alive. */
  fell: number;
  kill: number;
  /** The chance of each amount of damage above 0, least first. */
  damage: { amount: number; chance: number }[];
}

/** Exact odds, from running the real action over all its dice. */
export function oddsOf(state: State, { resolve, actor, target }: Proposal): Odds {
  const endings = enumerate((answerer) => {
    const play = new Play(asSeenBy(state, actor), answerer, true);
    resolve(play);
    const result = play.events.find((event) => event.result)?.result;
    const wounds = play.events.map(({ damage }) => (damage?.token === target.id ? damage.amount : 0));
    const after = combatantOf(play.state, target.id);
    return {
      hit: result === "hit" || result === "critical",
      fell: isOut(after),
      kill: after.status.posture === "dead",
      amount: sum(wounds),
    };
  });

  const chanceOf = (these: typeof endings) => sum(these.map(({ chance }) => chance));
  const wounding = endings.filter(({ value }) => value.amount > 0);
  const byAmount = [...Map.groupBy(wounding, ({ value }) => value.amount)].sort(([a], [b]) => a - b);
  return {
    hit: chanceOf(endings.filter(({ value }) => value.hit)),
    fell: chanceOf(endings.filter(({ value }) => value.fell)),
    kill: chanceOf(endings.filter(({ value }) => value.kill)),
    damage: byAmount.map(([amount, these]) => ({ amount, chance: chanceOf(these) })),
  };
}
