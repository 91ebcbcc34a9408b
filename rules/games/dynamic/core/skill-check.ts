import type { Situation } from "../../../engine/core/action";
import { baseModifier, buildCheck, type Check, type Modifier } from "../../../engine/core/modifiers";
import { type Phrase, textOf, words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import { featureModifiers } from "../../../engine/passives/modifiers";
import type { Stat } from "../terms";
import { D20, type Degree, describeOutcome, resultOf, rollCheck } from "./checks";
import { statModifiers } from "./numbers";
import { stack } from "./stacking";

export function fixedDc(value: number): Modifier[] {
  return [baseModifier("DC", value)];
}

export function skillCheck(
  { state, intent, actor }: Situation,
  stat: Stat,
  defense: Modifier[],
  more: Modifier[] = [],
): Check {
  const modifiers = [
    ...statModifiers(state, actor.character, stat),
    ...featureModifiers({ state, self: actor, tags: [stat] }, "check"),
    ...more,
  ];
  return buildCheck(intent, { dice: D20, modifiers, against: "DC", defense }, stack);
}

/** Rolls and logs the actor's try at something: "trip Raider". */
export function attempt(play: Play, { actor, target }: Situation, deed: Phrase, check: Check): Degree {
  const outcome = rollCheck(play, actor, `to ${textOf(deed)}`, check);
  play.log({
    text: words`${actor} tries to ${deed}: ${describeOutcome(outcome, check.difficulty)}.`,
    headline: words`${actor} ${outcome.degree >= 0 ? "manages" : "fails"} to ${deed}`,
    tokens: [target.id],
    result: resultOf(outcome.degree),
  });
  return outcome.degree;
}
