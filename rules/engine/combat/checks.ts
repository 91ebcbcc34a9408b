// Saves, checks and contests, in every game.
import { type Phrase, words } from "../../engine/core/phrase";
import type { Intent } from "../core/action";
import { type Combatant, combatantOf } from "../core/combatant";
import { emit, type FightEvent } from "../core/events";
import type { LogEvent } from "../core/log";
import {
  baseModifier,
  buildCheck,
  type Check,
  type Degree,
  extraDiceOf,
  type Modifier,
  reasonsFor,
} from "../core/modifiers";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { describeDice, signed, sum } from "../dice/dice";
import type { Option } from "../dice/questions";
import { listenersTo } from "../passives/listeners";
import { featureModifiers } from "../passives/modifiers";
import { type RolledCheck, rollChecks } from "./rolled-check";

export interface CheckTerms {
  roller: Combatant;
  stat: string;
  kind: "check" | "save";
  difficulty: Modifier[] | number;
  bonus?: Modifier[];
  /** Whom it is rolled against, and what is at stake, for features to ask about. */
  other?: Combatant;
  tags?: readonly string[];
  /** What follows the numbers when the table is asked: "or be staggered". */
  stake?: string;
  /** Something depends on by how much it fails. */
  isExact?: boolean;
}

export interface PlannedCheck extends CheckTerms {
  /** "Agility", or "Reflex save". */
  label: string;
  check: Check;
}

export interface CheckResult extends PlannedCheck {
  degree: Degree;
  rolled: RolledCheck;
}

/** The option with this value or label, in any letter case. Failing that, the usual one or the first. */
export function statAmong(options: Option[], wanted = "", usual = ""): Option {
  const named = (name: string) =>
    options.find(({ value }) => value === name) ??
    options.find(({ label }) => label.toLowerCase() === name.toLowerCase());
  return named(wanted) ?? named(usual) ?? options[0] ?? { value: wanted, label: wanted };
}

/** Everything that can be rolled: the game's stats, then those of its saves that are not among them. */
export function rollableStats({ game: { checks } }: State): Option[] {
  const isStat = ({ value }: Option) => checks.stats.some((stat) => stat.value === value);
  return [...checks.stats, ...checks.saves.filter((save) => !isStat(save))];
}

/** `card` is what the GM has switched and added, for a roll that has a card. */
export function planCheck(state: State, terms: CheckTerms, card?: Intent): PlannedCheck {
  const { roller, stat, kind, difficulty, other, bonus = [] } = terms;
  const { checks } = state.game;
  const tags = [...checks.tagsOf(stat), ...(terms.tags ?? [])];
  const modifiers = [
    ...checks.modifiers(state, roller, stat, kind),
    ...featureModifiers({ state, self: roller, target: other, tags }, kind),
    ...bonus,
  ];
  // Both sides may use one stat, and each line needs a switch of its own.
  const lines = typeof difficulty === "number" ? [baseModifier(checks.against, difficulty)] : difficulty;
  const defense = lines.map((line) => ({ ...line, id: `against:${line.id}` }));
  const check = buildCheck(
    card,
    { dice: checks.dice, modifiers, against: checks.against, defense },
    checks.stack,
  );
  return { ...terms, tags, label: checks.labelOf(stat, kind), check };
}

function failing({ roller, other, tags, kind }: PlannedCheck): FightEvent {
  return { name: kind === "save" ? "would-fail-save" : "would-fail-check", subject: roller, other, tags };
}

/** Rolls them all in one form, and gives each failure to whatever can turn it. */
export function makeChecks(play: Play, prompt: string, planned: readonly PlannedCheck[]): CheckResult[] {
  const toRoll = planned.map((each) => {
    const { roller, label, check, stake } = each;
    const opposed = check.defense.find(({ applies, rolledBy }) => applies && rolledBy)?.dice?.[0];
    const against = opposed ? describeDice(opposed, check.difficulty) : check.difficulty;
    const purpose = `${label} ${signed(check.bonus)} against ${against}${stake ? `, ${stake}` : ""}`;
    const isExact = play.hypothetical && (each.isExact || listenersTo(play.state, failing(each)).length > 0);
    return { roller, check, purpose, judge: play.state.game.checks.judge, isExact };
  });
  return rollChecks(play, prompt, toRoll).flatMap((rolled, index) => {
    const each = planned[index];
    if (!each) return [];
    if (rolled.degree() < 0) emit(play, { ...failing(each), roll: rolled });
    const { roller, other, kind, tags = [] } = each;
    if (kind === "check" && rolled.degree() >= 0)
      play.aside(() => emit(play, { ...failing(each), name: "would-pass-check", roll: rolled }));
    const subject = combatantOf(play.state, roller.id);
    play.aside(() => emit(play, { name: "has-rolled", subject, other, tags: [kind, ...tags] }));
    return { ...each, rolled, degree: rolled.degree() };
  });
}

export function makeCheck(play: Play, planned: PlannedCheck): CheckResult {
  const [result] = makeChecks(play, planned.label, [planned]);
  if (!result) throw new Error("A check went unrolled.");
  return result;
}

export function resultOf(degree: Degree): LogEvent["result"] {
  if (degree < 0) return "miss";
  return degree > 0 ? "critical" : "hit";
}

/** "9 against 10", with the degree where it is a critical one. */
export function accountOf({ check, rolled, degree }: CheckResult): string {
  if (rolled.isSettled) return "succeeds all the same";
  const doom = check.modifiers.find(({ applies, fails }) => applies && fails);
  if (doom) return `fails without a roll (${doom.label.toLowerCase()})`;
  // An opponent's die is taken off the total, but is told as part of what had to be met.
  const opposed = sum(
    extraDiceOf(check).map(({ rolledBy }, die) => (rolledBy ? (rolled.rolls[die + 1]?.total ?? 0) : 0)),
  );
  const account = `${rolled.total + opposed} against ${check.difficulty + opposed}`;
  if (degree > 0) return `${account}, a critical success`;
  return degree < -1 ? `${account}, a critical failure` : account;
}

interface Telling {
  secret?: boolean;
  /** False where the words name the stat already, or it goes without saying. */
  namesStat?: boolean;
  /** False for a roll that is not its action's main one, which odds then do not count as a hit. */
  isMain?: boolean;
  /** Those whom the words give away without naming them. */
  tokens?: string[];
}

/** `what` follows the roller's name: "saves". */
export function logCheck(
  play: Play,
  result: CheckResult,
  what: Phrase | string,
  telling: Telling = {},
): void {
  const { secret, tokens, namesStat = true, isMain = true } = telling;
  const { roller, label, check, rolled, degree } = result;
  const headline = words`${roller} ${what}`;
  play.log({
    text: words`${secret ? "In secret, " : ""}${headline}: ${namesStat ? `${label} ` : ""}${accountOf(result)}.`,
    headline,
    reasons: play.unwatched ? undefined : reasonsFor(check),
    ...(secret && { secret }),
    ...(tokens && { tokens }),
    ...(isMain && { result: resultOf(degree) }),
    rolls: rolled.rolls,
  });
}

/** A save that a rule calls for. The rule says what comes of it, in the words that `outcome` gives. */
export function resists(
  play: Play,
  terms: Omit<CheckTerms, "kind">,
  outcome: (resisted: boolean) => Phrase | string,
): boolean {
  const result = makeCheck(play, planCheck(play.state, { ...terms, kind: "save" }));
  logCheck(play, result, outcome(result.degree >= 0), { isMain: false });
  return result.degree >= 0;
}
