// The steps in which a target saves, or the user makes a check.

import { dequal } from "dequal";
import { words } from "../../engine/core/phrase";
import { bystanderAt, cellAt, middleOf } from "../../geometry";
import type { Condition } from "../../records/condition";
import type { Step, StepOf } from "../../records/features/feature";
import { flattened } from "../../records/features/nesting";
import {
  logCheck,
  makeCheck,
  makeChecks,
  type PlannedCheck,
  planCheck,
  rollableStats,
  statAmong,
} from "../combat/checks";
import type { Combatant } from "../core/combatant";
import { baseModifier, type Modifier, totalOf } from "../core/modifiers";
import { rulesWith } from "../core/rules-on";
import type { State } from "../core/state";
import { boardOf } from "../fight/board";
import { addCondition } from "../fight/conditions";
import { featureModifiers } from "../passives/modifiers";
import { hasKnack, ignoredBy } from "../passives/passives";
import { meets } from "../passives/requirements";
import { playBranches, userStat } from "./branches";
import { carriesOthers, conditionFrom, hangsOnOthers, isImmune, logImmunity } from "./conditions";
import { circumstanceOf, formulaOf, isReshaped, type Run, tagsOfUse, type Use } from "./use";

const IMMUNE = "immune-after-save";

type UserRoll = Pick<StepOf<"save">, "stat" | "bonus" | "difficulty">;

const bonusOf = ({ feature }: Use, { bonus }: UserRoll): Modifier[] =>
  bonus ? [baseModifier(feature.name, bonus)] : [];

/** Being frightened and the like lower a DC that is written out, as they do one that is worked out. */
function statusOnDc(state: State, { user, feature, condition }: Use, { stat = "" }: UserRoll): Modifier[] {
  const { checks, terms } = state.game;
  if (!terms.mechanics.includes("bonus-types") || condition || feature.kind === "hazard") return [];
  return checks.opposition(state, user, stat).filter(({ type }) => type === "status");
}

/** What a save against this use must meet. */
function saveDifficulty(state: State, use: Use, step: UserRoll): Modifier[] {
  const { checks } = state.game;
  const fixed = (difficulty: number) => [baseModifier(checks.against, difficulty)];
  if (step.difficulty)
    return [
      ...fixed(formulaOf(state, use, { amount: step.difficulty }).bonus),
      ...statusOnDc(state, use, step),
    ];
  if (use.origin.difficulty !== undefined) return fixed(use.origin.difficulty);
  const { technique, techniqueDifficulty } = use.event?.attack ?? {};
  if (use.feature === technique && techniqueDifficulty && !step.stat)
    return [...fixed(techniqueDifficulty), ...bonusOf(use, step)];
  if (use.feature.kind === "hazard") return fixed(checks.usualDifficulty);
  return [
    ...checks.opposition(state, use.user, userStat(state, step)),
    ...bonusOf(use, step),
    ...featureModifiers(circumstanceOf(state, use), "difficulty"),
  ];
}

export function difficultyOf(state: State, use: Use, step: UserRoll = {}): number {
  const { stack = (lines) => lines } = state.game.checks;
  return totalOf(stack(saveDifficulty(state, use, step)));
}

/** The conditions and the types of damage that a failed save would bring. */
function atStake(steps: readonly Step[]): string[] {
  return steps.flatMap((step) => {
    if (step.kind === "condition") return step.name.toLowerCase();
    return step.kind === "damage" && step.type ? step.type : [];
  });
}

function edgesOf(state: State, use: Use, step: StepOf<"save">, roller: Combatant): Modifier[] {
  return (["advantage", "disadvantage"] as const).flatMap((edge) => {
    if (!step[edge]?.length) return [];
    const applies = meets(step[edge], circumstanceOf(state, use, roller), use);
    return { id: `save:${edge}`, source: "features", label: use.feature.name, value: 0, applies, edge };
  });
}

export function hindranceOf(use: Partial<Use>, roller: Combatant): Modifier[] {
  const { hindered } = use.origin ?? {};
  const atFirst = use.card && use.hindered === roller.id && isReshaped(use, "worse-save")?.name;
  const label = hindered?.token === roller.id ? hindered.by : atFirst;
  return label
    ? [{ id: "save:hindered", source: "features", label, value: 0, applies: true, edge: "disadvantage" }]
    : [];
}

function shelterOf(state: State, use: Use, roller: Combatant, stat: string): Modifier[] {
  const { user, from, cells } = use;
  if (!from || !cells?.length || ignoredBy(circumstanceOf(state, use, roller), "cover")) return [];
  const { grid } = boardOf(state, roller.token.encounter).terrain;
  const isFromUser = dequal(from, middleOf(grid, user.figure));
  const origin = isFromUser ? user.figure : bystanderAt(cellAt(grid, from));
  return rulesWith(state, "areaSaveModifiers").flatMap((rule) =>
    rule.areaSaveModifiers(state, roller, origin, stat),
  );
}

export function planSave(state: State, use: Use, step: StepOf<"save">, roller: Combatant): PlannedCheck {
  const stakes = flattened(step.works ?? []);
  const stat = statAmong(state.game.checks.saves, step.save).value;
  const terms = {
    roller,
    stat,
    kind: "save" as const,
    difficulty: saveDifficulty(state, use, step),
    bonus: [
      ...edgesOf(state, use, step, roller),
      ...hindranceOf(use, roller),
      ...shelterOf(state, use, roller, stat),
    ],
    other: roller.id === use.user.id ? undefined : use.user,
    tags: [...tagsOfUse(use), ...atStake(stakes), ...(step.against ? [step.against] : [])],
    isExact: stakes.some(({ when }) => when?.some(({ kind }) => kind === "failed-by")),
  };
  return planCheck(state, terms, use.card);
}

export function planUserCheck(
  state: State,
  use: Use,
  step: StepOf<"check">,
  target: Combatant,
): PlannedCheck {
  const { opposition, usualDifficulty } = state.game.checks;
  const stat = userStat(state, step);
  const fixed = step.difficulty ? formulaOf(state, use, { amount: step.difficulty }).bonus : usualDifficulty;
  const against = statAmong(rollableStats(state), step.against, stat).value;
  const difficulty = step.contest ? opposition(state, target, against) : fixed;
  const terms = { roller: use.user, stat, difficulty, bonus: bonusOf(use, step), other: target };
  return planCheck(state, { ...terms, kind: "check" }, use.card);
}

export const isImmuneTo = ({ feature, user }: Pick<Use, "feature" | "user">, { character }: Combatant) =>
  character.conditions.some(
    ({ id, variant, about }) => id === IMMUNE && variant === feature.name && about === user.id,
  );

/** The condition that a creature is immune to, if its save could bring it nothing but that and what hangs on that. */
function onlyImmunityIn(run: Run, step: StepOf<"save">, roller: Combatant): Condition | undefined {
  const { works: [first, ...others] = [], critical = [], fails = [], fumble = [] } = step;
  if (first?.kind !== "condition" || first.on || critical.length + fails.length + fumble.length > 0)
    return undefined;
  const { state } = run.play;
  const condition = conditionFrom(state, first);
  const isAll = others.every(
    (each) => each.kind === "condition" && !each.on && carriesOthers(condition) && hangsOnOthers(each),
  );
  return isAll && isImmune(state, roller, condition, tagsOfUse(run), run.user) ? condition : undefined;
}

/** Those who have something to save against. The log says why another has not. */
function rollersAmong(run: Run, step: StepOf<"save">, targets: readonly Combatant[]): Combatant[] {
  return targets.filter((each) => {
    if ((step.immuneAfter || step.onlyOnce) && isImmuneTo(run, each)) return false;
    const immunity = onlyImmunityIn(run, step, each);
    if (immunity) logImmunity(run.play, each, immunity);
    return !immunity;
  });
}

export function playSave(run: Run, step: StepOf<"save">, targets: readonly Combatant[]): void {
  const { play, feature, user, card } = run;
  const planned = rollersAmong(run, step, targets).map((roller) => planSave(play.state, run, step, roller));
  const results: Run["results"] = new Map();
  const guarded = planned.filter(({ roller }) => run.guarded?.includes(roller.id));
  for (const { roller, tags } of guarded) {
    play.log({ text: words`${roller} saves without a roll.` });
    const evades = hasKnack({ state: play.state, self: roller, tags }, "evasion");
    results.set(roller.id, { degree: -1, takesHalf: !evades });
  }
  const toRoll = planned.filter((each) => !guarded.includes(each));
  for (const result of makeChecks(play, `Saves against ${feature.name}`, toRoll)) {
    const { roller, degree, check, rolled, tags } = result;
    const saves = degree >= 0;
    const against = card || feature.kind === "hazard" ? "" : ` against ${feature.name}`;
    logCheck(play, result, `${saves ? "saves" : "fails the save"}${against}`, {
      isMain: card !== undefined,
      tokens: against ? [user.id] : undefined,
    });
    const evades = hasKnack({ state: play.state, self: roller, tags }, "evasion");
    const failedBy = check.difficulty - rolled.total;
    results.set(roller.id, { degree: -1 - degree, failedBy, takesHalf: saves !== evades });
    if (step.onlyOnce || (saves && step.immuneAfter))
      addCondition(play, roller, {
        id: IMMUNE,
        variant: feature.name,
        about: user.id,
        label: "Immune",
        expires: "rest",
      });
  }
  const [first] = planned;
  if (first)
    playBranches(run, step, results, { save: { stat: first.stat, difficulty: first.check.difficulty } });
}

/** The user rolls once, and that roll is held against each target. */
export function playCheck(run: Run, step: StepOf<"check">, targets: readonly Combatant[]): void {
  const { play, user, card } = run;
  const opponents = targets.length > 0 ? targets : [user];
  const [first, ...others] = opponents.map((target) => planUserCheck(play.state, run, step, target));
  if (!first) return;
  const made = makeCheck(play, { ...first, isExact: others.length > 0 });
  const results: Run["results"] = new Map();
  for (const planned of [first, ...others]) {
    const { other = user, check } = planned;
    const degree = made.rolled.degreeAgainst(check);
    const verb = degree >= 0 ? "succeeds" : "fails";
    const what = step.contest ? words`${verb} against ${other}` : verb;
    if (planned === first || step.contest)
      logCheck(play, { ...made, ...planned, degree }, what, { isMain: card !== undefined });
    results.set(other.id, { degree, takesHalf: degree < 0 });
  }
  // In an empty area the roll still says whether a zone forms, and what befalls the user.
  if (targets.length === 0) playBranches(run, step, new Map(), {}, made.degree);
  else playBranches(run, step, results);
}
