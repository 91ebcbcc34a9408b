import {
  logCheck,
  makeChecks,
  type PlannedCheck,
  planCheck,
  rollableStats,
  statAmong,
} from "../../engine/combat/checks";
import {
  type Action,
  type Choice,
  choice,
  type Intent,
  type Plan,
  type Situation,
} from "../../engine/core/action";
import { type Combatant, combatantOf } from "../../engine/core/combatant";
import { words } from "../../engine/core/phrase";
import type { Play } from "../../engine/core/play";
import type { Rule } from "../../engine/core/rule";
import { NO_OR_YES } from "../../engine/dice/questions";

function commonChoices({ state, intent }: Situation) {
  const options = rollableStats(state);
  const statChoice = choice(intent, { id: "stat", label: "Roll", options });
  const stat = statAmong(options, statChoice.value);
  const { stats, saves } = state.game.checks;
  // Where a stat can be rolled either way, the card asks which.
  const canBeEither = stats.includes(stat) && saves.some(({ value }) => value === stat.value);
  const saving = canBeEither ? [tick(intent, "save", "A save")] : [];
  const isSave = !stats.includes(stat) || saving[0]?.value === "yes";
  return { statChoice, saving, stat: stat.value, kind: isSave ? ("save" as const) : ("check" as const) };
}

function tick(intent: Intent, id: string, label: string): Choice {
  return choice(intent, { id, label, options: NO_OR_YES });
}

function planChecks(
  { intent }: Situation,
  choices: Choice[],
  checks: PlannedCheck[],
  opponent?: Combatant,
): Plan {
  const secrecy = tick(intent, "secret", "Secret");
  const spending = tick(intent, "spends", "Takes an action");
  const secret = secrecy.value === "yes";
  const isGroup = checks.length > 1;
  const rolling = checks.filter(({ roller }) => !isGroup || !intent.spared?.includes(roller.id));

  function roll(play: Play, these: PlannedCheck[]): void {
    for (const result of makeChecks(play, these[0]?.label ?? "", these)) {
      const won = result.degree >= 0;
      const alone = `${won ? "passes" : "fails"} ${result.label}`;
      const what = opponent ? words`${won ? "beats" : "loses to"} ${opponent}` : alone;
      logCheck(play, result, what, { secret, namesStat: opponent !== undefined });
    }
  }

  const parts = checks.map((planned) => ({
    target: planned.roller,
    included: rolling.includes(planned),
    check: planned.check,
    resolve: (play: Play) => roll(play, [planned]),
  }));
  return {
    choices: [...choices, secrecy, ...(isGroup ? [] : [spending])],
    ...(isGroup ? { parts } : { check: checks[0]?.check }),
    cost: !isGroup && spending.value === "yes" ? 1 : 0,
    secret,
    resolve: (play) => roll(play, rolling),
  };
}

const check: Action = {
  id: "check",
  title: "Check",
  summary: "Roll a stat against a difficulty, for one combatant or for several.",
  icon: "rolling-dices",
  cost: 0,
  anytime: true,
  plan(situation) {
    const { state, intent, actor } = situation;
    const { against, usualDifficulty } = state.game.checks;
    const { statChoice, saving, stat, kind } = commonChoices(situation);
    const typed = intent.choices.difficulty ?? String(usualDifficulty);
    const isReadable = /^\s*\d{1,2}\s*$/.test(typed);
    const difficulty = isReadable ? Number(typed) : usualDifficulty;
    const rollers = [...new Set([actor.id, ...(intent.group ?? [])])].map((id) => combatantOf(state, id));
    const checks = rollers.map((roller) => planCheck(state, { roller, stat, kind, difficulty }, intent));
    return {
      ...planChecks(
        situation,
        [statChoice, ...saving, { id: "difficulty", label: against, value: typed }],
        checks,
      ),
      objection: isReadable ? undefined : `${against} must be a whole number below 100.`,
    };
  },
};

const contest: Action = {
  id: "contest",
  title: "Contest",
  summary: "Roll a stat against an opponent’s.",
  icon: "muscle-up",
  cost: 0,
  target: "foe",
  anytime: true,
  plan(situation) {
    const { state, intent, actor, target } = situation;
    const { statChoice, stat, kind } = commonChoices(situation);
    const opposed = choice(intent, { id: "against", label: "Against", options: rollableStats(state) }, stat);
    const difficulty = state.game.checks.opposition(state, target, opposed.value);
    const planned = planCheck(state, { roller: actor, stat, kind, difficulty }, intent);
    return planChecks(situation, [statChoice, opposed], [planned], target);
  },
};

export const improvisedChecks: Rule = {
  id: "improvised-checks",
  title: "Checks and contests",
  group: "Improvising",
  core: true,
  explanation: "Whatever a player tries can be a roll of a stat, against a difficulty or an opponent.",
  rulings: ["Wounds and conditions count as they do for any action. The GM says whether it takes one."],
  actions: [check, contest],
};
