import { FEET_PER_CELL } from "../../geometry";
import type { Special, SpecialOutcome } from "../../records/special";
import type { Intent } from "../core/action";
import type { Combatant } from "../core/combatant";
import type { SpecialAttack } from "../core/improvising";
import { baseModifier, type Modifier, totalOf } from "../core/modifiers";
import { words } from "../core/phrase";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { parseDice } from "../dice/formula";
import { fixedDifficulty, logVerdict, rollTrials, statAmong, type Trial, trialOf } from "./checks";
import type { Result } from "./outcomes";

/** A hazard has nobody to roll for it, so any test of it is its victim's save. */
export function testOf({ kind, test }: Special): Special["test"] {
  return kind === "hazard" && test !== "none" ? "save" : test;
}

function userStat({ game: { checks } }: State, { stat }: Special) {
  return statAmong(checks.stats, stat, checks.usualStat);
}

const bonusOf = ({ name, bonus }: Special): Modifier[] => (bonus === 0 ? [] : [baseModifier(name, bonus)]);

/** What a save against it must meet. */
function saveDifficulty(state: State, special: Special, user: Combatant): Modifier[] {
  const { checks } = state.game;
  if (special.difficulty !== undefined || special.kind === "hazard")
    return fixedDifficulty(state, special.difficulty ?? checks.usualDifficulty);
  return [...checks.opposition(state, user, userStat(state, special).value), ...bonusOf(special)];
}

export function saveAgainst(state: State, special: Special, user: Combatant) {
  const { saves, stack = (lines) => lines } = state.game.checks;
  const difficulty = totalOf(stack(saveDifficulty(state, special, user)));
  return { stat: statAmong(saves, special.against).value, difficulty };
}

/** The roll that decides it for one victim, unless it is an attack or needs none. */
export function trialFor(
  state: State,
  intent: Intent,
  special: Special,
  { user, victim }: { user: Combatant; victim: Combatant },
): Trial | undefined {
  const { stats, saves, opposition, usualDifficulty } = state.game.checks;
  const test = testOf(special);
  if (test === "none" || test === "attack") return undefined;
  if (test === "save") {
    const difficulty = saveDifficulty(state, special, user);
    return trialOf(state, intent, {
      roller: victim,
      stat: statAmong(saves, special.against),
      kind: "save",
      difficulty,
    });
  }
  const stat = userStat(state, special);
  const difficulty =
    test === "contest"
      ? opposition(state, victim, statAmong([...stats, ...saves], special.against, stat.value).value)
      : fixedDifficulty(state, special.difficulty ?? usualDifficulty);
  return trialOf(state, intent, { roller: user, stat, kind: "check", difficulty, bonus: bonusOf(special) });
}

export interface Trying {
  victim: Combatant;
  trial?: Trial;
}

/** Every victim saves, in one form; or the user rolls once, and that roll is held against each victim. */
export function rollTests(play: Play, special: Special, tryings: readonly Trying[]): Result[] {
  const trials = tryings.flatMap(({ trial }) => trial ?? []);
  if (trials.length === 0) return tryings.map(({ victim }) => ({ victim, degree: 0 }));

  if (testOf(special) === "save") {
    return rollTrials(play, `Saves against ${special.name}`, trials).map((verdict) => {
      logVerdict(play, verdict, verdict.degree >= 0 ? "saves" : "fails the save");
      return { victim: verdict.roller, degree: -1 - verdict.degree };
    });
  }
  const [first] = rollTrials(play, special.name, trials.slice(0, 1));
  return tryings.flatMap(({ victim, trial }, index) => {
    if (!first || !trial) return [];
    const degree = index === 0 ? first.degree : play.state.game.checks.judge(trial.check, first.roll);
    const against = special.test === "contest" ? words` against ${victim}` : "";
    const what = words`${degree >= 0 ? "succeeds" : "fails"}${against}`;
    if (index === 0 || against) logVerdict(play, { ...first, ...trial, degree }, what, { about: victim.id });
    return [{ victim, degree }];
  });
}

export function bandsOf({ range, shortRange, mediumRange }: Special): number[] {
  const share = (parts: number) => Math.max(1, Math.round(range / parts / FEET_PER_CELL)) * FEET_PER_CELL;
  const short = shortRange ?? share(4);
  const medium = Math.max(short, mediumRange ?? share(2));
  return [short, medium, Math.max(medium, range)];
}

/** The damage that the game's own attack deals, so that its criticals apply, and the outcomes that are left. */
export function splitAttack(state: State, special: Special) {
  const main = special.outcomes.find(
    (each) =>
      each.kind === "damage" &&
      each.when === "works" &&
      each.on === "target" &&
      !each.half &&
      parseDice(each.dice),
  );
  const formula = main?.kind === "damage" ? parseDice(main.dice) : undefined;
  const attack: Omit<SpecialAttack, "followThrough"> = {
    special,
    stat: userStat(state, special).value,
    bands: bandsOf(special),
    damage: formula && main?.kind === "damage" ? { ...formula, type: main.type } : undefined,
  };
  const rest: SpecialOutcome[] = special.outcomes.filter((each) => each !== main);
  return { attack, rest };
}
