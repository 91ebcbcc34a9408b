import type { Branches, Step } from "../../records/features/feature";
import { statAmong } from "../combat/checks";
import { combatantOf } from "../core/combatant";
import type { Degree } from "../core/modifiers";
import type { State } from "../core/state";
import type { Run } from "./use";

/** The stat that the user rolls, or sets against a save. */
export const userStat = ({ game: { checks } }: State, { stat }: { stat?: string }) =>
  statAmong(checks.stats, stat, checks.usualStat).value;

/**
 * Plays each branch for those whom it befalls. `results` are as the user sees them. What the user brings on itself
 * happens once, by the `best` of them.
 */
export function playBranches(
  run: Run,
  step: Branches,
  results: NonNullable<Run["results"]>,
  more: Partial<Run> = {},
  best = Math.max(...Array.from(results.values(), ({ degree }) => degree)),
): void {
  const { works = [], critical = [], fails = [], fumble = [] } = step;
  const after = { ...run, ...more, results, card: undefined, branch: undefined };
  // Damage uses up a critical in `results`, so the branches go by a copy.
  const rolled = [...results].map(([id, { degree, takesHalf }]) => ({ id, degree, takesHalf }));
  function play(
    steps: Step[],
    befalls: (degree: Degree, takesHalf?: boolean) => boolean | undefined,
    name?: Run["branch"],
  ): void {
    if (steps.length === 0) return;
    const befallen = rolled.filter(({ degree, takesHalf }) => befalls(degree, takesHalf));
    const targets = befallen.map(({ id }) => combatantOf(run.play.state, id));
    const own = name ? { ...after, branch: name } : after;
    if (befalls(best, true)) run.steps(own, steps, targets);
    else if (targets.length > 0)
      run.steps(
        own,
        steps.filter(({ on }) => !on),
        targets,
      );
  }
  // A critical's healing takes the place of the plain one, so that it is one roll.
  const isReplaced = ({ kind, on }: Step) =>
    kind === "heal" && critical.some((each) => each.kind === "heal" && each.on === on);
  const hasReplacement = works.some(isReplaced);
  play(works, (degree) => degree === 0 || (degree > 0 && !hasReplacement));
  play(critical, (degree) => degree > 0, "critical");
  if (hasReplacement)
    play(
      works.filter((each) => !isReplaced(each)),
      (degree) => degree > 0,
    );
  play(
    works.filter((each) => each.kind === "damage" && each.half),
    (degree, takesHalf) => degree === -1 && takesHalf,
    "half",
  );
  play(fails, (degree) => degree < 0);
  play(fumble, (degree) => degree < -1);
}
