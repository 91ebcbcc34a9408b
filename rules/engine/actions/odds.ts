import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { combatantOf, isOut } from "../core/combatant";
import { Play } from "../core/play";
import type { State } from "../core/state";
import { rollOfFaces, sum } from "../dice/dice";
import type { Weighted } from "../dice/enumerate";
import { enumerate, TooManyWays } from "../dice/enumerate";
import type { Answerer } from "../dice/questions";
import { asSeenBy } from "../fight/one-count";
import type { Proposal } from "./offers";

export interface Odds {
  hit: number;
  /** That the target ends up out of the fight, dead or alive. */
  fell: number;
  kill: number;
  /** The chance of each amount of damage above 0, least first. */
  damage: { amount: number; chance: number }[];
  /** There were too many ways to try them all, so these come from a sample. */
  isSampled: boolean;
}

/** Past so many ways the card would lag, so it is tried so many times instead. */
const MOST_WAYS = 800;
const SAMPLES = 300;

/** Its dice are the same each time, so that the card's figures hold still. */
function sampled<T>(procedure: (answerer: Answerer) => T): Weighted<T>[] {
  const generator = xoroshiro128plus(SAMPLES);
  const answerer: Answerer = {
    roll: (asked) =>
      rollOfFaces(
        asked,
        Array.from({ length: asked.count }, () => uniformInt(generator, 1, asked.sides)),
      ),
    choose: ({ likely }) => likely,
    merge: (step) => step(),
  };
  return Array.from({ length: SAMPLES }, () => ({ value: procedure(answerer), chance: 1 / SAMPLES }));
}

function endingsOf<T>(procedure: (answerer: Answerer) => T): { endings: Weighted<T>[]; isSampled: boolean } {
  try {
    return { endings: enumerate(procedure, MOST_WAYS), isSampled: false };
  } catch (error) {
    if (!(error instanceof TooManyWays)) throw error;
    return { endings: sampled(procedure), isSampled: true };
  }
}

/** The odds, from running the real action over all its dice. */
export function oddsOf(state: State, { resolve, actor, target }: Proposal): Odds {
  const { endings, isSampled } = endingsOf((answerer) => {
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
    isSampled,
    hit: chanceOf(endings.filter(({ value }) => value.hit)),
    fell: chanceOf(endings.filter(({ value }) => value.fell)),
    kill: chanceOf(endings.filter(({ value }) => value.kill)),
    damage: byAmount.map(([amount, these]) => ({ amount, chance: chanceOf(these) })),
  };
}
