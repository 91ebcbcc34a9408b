import { makeCheck, type PlannedCheck, planCheck, resultOf } from "../../../engine/combat/checks";
import type { Situation } from "../../../engine/core/action";
import type { Degree, Modifier } from "../../../engine/core/modifiers";
import { type Phrase, textOf, words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import type { Stat } from "../terms";
import { describeOutcome } from "./checks";

export function skillCheck(
  { state, intent, actor, target }: Situation,
  stat: Stat,
  difficulty: Modifier[] | number,
  bonus?: Modifier[],
): PlannedCheck {
  return planCheck(state, { roller: actor, other: target, stat, kind: "check", difficulty, bonus }, intent);
}

/** Rolls and logs the actor's try at something: "trip Raider". */
export function attempt(
  play: Play,
  { actor, target }: Situation,
  deed: Phrase,
  planned: PlannedCheck,
): Degree {
  const { degree, rolled, check } = makeCheck(play, { ...planned, stake: `to ${textOf(deed)}` });
  play.log({
    text: words`${actor} tries to ${deed}: ${describeOutcome({ degree, total: rolled.total }, check.difficulty)}.`,
    headline: words`${actor} ${degree >= 0 ? "manages" : "fails"} to ${deed}`,
    tokens: [target.id],
    result: resultOf(degree),
  });
  return degree;
}
