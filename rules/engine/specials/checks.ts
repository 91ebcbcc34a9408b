import type { Intent } from "../core/action";
import type { Combatant } from "../core/combatant";
import type { Degree } from "../core/improvising";
import type { LogEvent } from "../core/log";
import { baseModifier, buildCheck, type Check, type Modifier, sheetBonusOf } from "../core/modifiers";
import { type Phrase, textOf, words } from "../core/phrase";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { type Roll, signed } from "../dice/dice";
import type { Option } from "../dice/questions";

/** A check that one combatant is about to roll. */
export interface Trial {
  roller: Combatant;
  /** "Agility", or "Reflex save". */
  label: string;
  check: Check;
}

export interface Verdict extends Trial {
  degree: Degree;
  roll: Roll;
}

/** The option with this value or label, in any letter case. Failing that, the usual one or the first. */
export function statAmong(options: Option[], wanted: string, usual?: string): Option {
  const named = (name = "") =>
    options.find(({ value, label }) =>
      [value, label].some((each) => each.toLowerCase() === name.toLowerCase()),
    );
  return named(wanted) ?? named(usual) ?? options[0] ?? { value: wanted, label: wanted };
}

/** Everything that can be rolled: the game's stats, then those of its saves that are not among them. */
export function rollableStats({ game: { checks } }: State): Option[] {
  const isStat = ({ value }: Option) => checks.stats.some((stat) => stat.value === value);
  return [...checks.stats, ...checks.saves.filter((save) => !isStat(save))];
}

export function fixedDifficulty({ game }: State, difficulty: number): Modifier[] {
  return [baseModifier(game.checks.against, difficulty)];
}

interface TrialTerms {
  roller: Combatant;
  stat: Option;
  kind: "check" | "save";
  difficulty: Modifier[];
  bonus?: Modifier[];
}

export function trialOf(state: State, intent: Intent, terms: TrialTerms): Trial {
  const { roller, stat, kind, difficulty, bonus = [] } = terms;
  const { dice, against, modifiers, stack } = state.game.checks;
  // Both sides may use one stat, and each line needs a switch of its own.
  const defense = difficulty.map((line) => ({ ...line, id: `against:${line.id}` }));
  const own = [...modifiers(state, roller, stat.value, kind), ...bonus];
  const check = buildCheck(intent, { dice, modifiers: own, against, defense }, stack);
  const label = kind === "save" && !/save$/i.test(stat.label) ? `${stat.label} save` : stat.label;
  return { roller, label, check };
}

function promptOf({ roller, label, check }: Trial): string {
  return `${roller.name}: ${label} ${signed(check.bonus)} against ${check.difficulty}`;
}

/** Rolls them all in one form. */
export function rollTrials(play: Play, prompt: string, trials: Trial[]): Verdict[] {
  const requests = trials.map((each) => ({
    dice: each.check.dice,
    prompt: promptOf(each),
    side: each.roller.side,
    sheetBonus: sheetBonusOf(each.check.modifiers),
    token: each.roller.id,
  }));
  const judged = play.decide(() =>
    play.rollTogether(prompt, requests).map((roll, index) => {
      const { check } = trials[index] as Trial;
      const degree = play.state.game.checks.judge(check, roll);
      // Odds depend on the degree alone, and play on once for each.
      return { degree, roll: play.hypothetical ? { sides: roll.sides, faces: [], total: 0 } : roll };
    }),
  );
  return judged.map((each, index) => ({ ...(trials[index] as Trial), ...each }));
}

export function resultOf(degree: Degree): LogEvent["result"] {
  if (degree < 0) return "miss";
  return degree > 0 ? "critical" : "hit";
}

function accountOf({ label, check, roll, degree }: Verdict, what: Phrase): string {
  const account = `${textOf(what).endsWith(label) ? "" : `${label} `}${roll.total + check.bonus} against ${check.difficulty}`;
  if (degree > 0) return `${account}, a critical success`;
  return degree < -1 ? `${account}, a critical failure` : account;
}

/** `what` follows the roller's name: "saves". */
export function logVerdict(play: Play, verdict: Verdict, what: Phrase, { secret = false, about = "" } = {}) {
  const { roller, roll, degree } = verdict;
  const headline = words`${roller} ${what}`;
  play.log({
    text: words`${secret ? "In secret, " : ""}${headline}: ${accountOf(verdict, what)}.`,
    headline,
    ...(secret && { secret }),
    tokens: about ? [about] : undefined,
    result: resultOf(degree),
    rolls: [roll],
  });
}
