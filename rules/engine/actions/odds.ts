import { memoByIdentity } from "../../basics/memo-by-identity";
import { tableOf } from "../../records/tables";
import { type Combatant, combatantOf, combatantsIn, isOut } from "../core/combatant";
import type { LogEvent } from "../core/log";
import { Play } from "../core/play";
import type { State } from "../core/state";
import { sum } from "../dice/dice";
import { enumerate, TooManyWays, type Weighted } from "../dice/enumerate";
import type { Answerer, ChoiceQuestion } from "../dice/questions";
import { sample } from "../dice/sample";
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
  /** The reactions and the like that they take to be used, such as Shield. */
  assumed: string[];
}

/** Past so many ways the card would lag, so a sample is tried instead. */
const MOST_WAYS = 200;

function endingsOf<T>(procedure: (answerer: Answerer) => T): { endings: Weighted<T>[]; isSampled: boolean } {
  try {
    return { endings: enumerate(procedure, MOST_WAYS), isSampled: false };
  } catch (error) {
    if (!(error instanceof TooManyWays)) throw error;
    return { endings: sample(procedure), isSampled: true };
  }
}

const cachedNarrowed = memoByIdentity<State>();

/** Every run copies the tables that it writes to, so the bestiary and the other maps' tokens are left out. */
function narrowedTo(campaign: State, actor: Combatant): State {
  const state = asSeenBy(campaign, actor);
  const { encounter } = actor.token;
  return cachedNarrowed(state, [encounter], () => {
    const cast = combatantsIn(state, encounter);
    const tokens = tableOf(...cast.map(({ token }) => token));
    return { ...state, tokens, characters: tableOf(...cast.map(({ character }) => character)) };
  });
}

const isHit = (result: LogEvent["result"]) => result === "hit" || result === "critical";

/** Not an error, which would cost a stack trace each time. */
class FirstResult {
  constructor(readonly result: LogEvent["result"]) {}
}

/** A run that ends as soon as it is known whether the attack has hit. */
class PlayUntilResult extends Play {
  override log({ result }: LogEvent): void {
    if (result) throw new FirstResult(result);
  }
}

/** The `hit` of the odds, without the work of playing what follows. */
export function chanceToHit(state: State, { resolve, actor }: Proposal): number {
  const start = narrowedTo(state, actor);
  const { endings } = endingsOf((answerer) => {
    try {
      resolve(new PlayUntilResult(start, answerer, true));
      return false;
    } catch (stop) {
      if (stop instanceof FirstResult) return isHit(stop.result);
      throw stop;
    }
  });
  return sum(endings.map(({ value, chance }) => (value ? chance : 0)));
}

/** Notes the name of each feature that is offered and taken. */
function notingOffers(answerer: Answerer, taken: Set<string>): Answerer {
  function choose(question: ChoiceQuestion): string {
    const answer = answerer.choose(question);
    const offer = question.options.find(({ value }) => value === "yes");
    if (offer && question.token && answer !== "no") taken.add(offer.label.replace(/, level \d+$/, ""));
    return answer;
  }
  return { ...answerer, choose };
}

/** The odds, from running the real action over all its dice. */
export function oddsOf(state: State, { resolve, actor, target }: Proposal): Odds {
  const start = narrowedTo(state, actor);
  const assumed = new Set<string>();
  const { endings, isSampled } = endingsOf((answerer) => {
    const play = new Play(start, notingOffers(answerer, assumed), true);
    resolve(play);
    const result = play.events.find((event) => event.result)?.result;
    const wounds = play.events.map(({ damage }) => (damage?.token === target.id ? damage.amount : 0));
    const after = combatantOf(play.state, target.id);
    return {
      hit: isHit(result),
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
    assumed: [...assumed],
    hit: chanceOf(endings.filter(({ value }) => value.hit)),
    fell: chanceOf(endings.filter(({ value }) => value.fell)),
    kill: chanceOf(endings.filter(({ value }) => value.kill)),
    damage: byAmount.map(([amount, these]) => ({ amount, chance: chanceOf(these) })),
  };
}
