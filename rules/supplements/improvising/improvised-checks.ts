import {
  type Action,
  type Choice,
  choice,
  type Intent,
  type Plan,
  type Situation,
} from "../../engine/core/action";
import type { Combatant } from "../../engine/core/combatant";
import { combatantOf } from "../../engine/core/combatant";
import { words } from "../../engine/core/phrase";
import type { Play } from "../../engine/core/play";
import type { Rule } from "../../engine/core/rule";
import {
  fixedDifficulty,
  logVerdict,
  rollableStats,
  rollTrials,
  statAmong,
  type Trial,
  trialOf,
} from "../../engine/specials/checks";

const NO_YES = [
  { value: "no", label: "No" },
  { value: "yes", label: "Yes" },
];

function commonChoices({ state, intent }: Situation) {
  const options = rollableStats(state);
  const statChoice = choice(intent, { id: "stat", label: "Roll", options });
  const stat = statAmong(options, statChoice.value);
  const kind = state.game.checks.stats.includes(stat) ? ("check" as const) : ("save" as const);
  return { statChoice, stat, kind };
}

function tick(intent: Intent, id: string, label: string): Choice {
  return choice(intent, { id, label, options: NO_YES });
}

function planTrials({ intent }: Situation, choices: Choice[], trials: Trial[], opponent?: Combatant): Plan {
  const secrecy = tick(intent, "secret", "Secret");
  const spending = tick(intent, "spends", "Takes an action");
  const secret = secrecy.value === "yes";
  const isGroup = trials.length > 1;
  const rolling = trials.filter(({ roller }) => !isGroup || !intent.spared?.includes(roller.id));

  function roll(play: Play, these: Trial[]): void {
    for (const verdict of rollTrials(play, these[0]?.label ?? "", these)) {
      const won = verdict.degree >= 0;
      const alone = `${won ? "passes" : "fails"} ${verdict.label}`;
      const what = opponent ? words`${won ? "beats" : "loses to"} ${opponent}` : alone;
      logVerdict(play, verdict, what, { secret });
    }
  }

  const parts = trials.map((trial) => ({
    target: trial.roller,
    included: rolling.includes(trial),
    check: trial.check,
    resolve: (play: Play) => roll(play, [trial]),
  }));
  return {
    choices: [...choices, secrecy, ...(isGroup ? [] : [spending])],
    ...(isGroup ? { parts } : { check: trials[0]?.check }),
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
    const { statChoice, stat, kind } = commonChoices(situation);
    const typed = intent.choices.difficulty ?? String(usualDifficulty);
    const isReadable = /^\s*\d{1,2}\s*$/.test(typed);
    const difficulty = fixedDifficulty(state, isReadable ? Number(typed) : usualDifficulty);
    const rollers = [...new Set([actor.id, ...(intent.group ?? [])])].map((id) => combatantOf(state, id));
    const trials = rollers.map((roller) => trialOf(state, intent, { roller, stat, kind, difficulty }));
    return {
      ...planTrials(situation, [statChoice, { id: "difficulty", label: against, value: typed }], trials),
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
    const opposed = choice(
      intent,
      { id: "against", label: "Against", options: rollableStats(state) },
      stat.value,
    );
    const difficulty = state.game.checks.opposition(state, target, opposed.value);
    const trial = trialOf(state, intent, { roller: actor, stat, kind, difficulty });
    return planTrials(situation, [statChoice, opposed], [trial], target);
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
