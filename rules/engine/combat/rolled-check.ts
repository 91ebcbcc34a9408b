import type { Combatant } from "../core/combatant";
import type { OpenRoll } from "../core/events";
import { type Check, type Degree, extraDiceOf, isDoomed, sheetBonusOf } from "../core/modifiers";
import type { Play } from "../core/play";
import type { Roll } from "../dice/dice";
import { sum } from "../dice/dice";
import type { RollRequest } from "../dice/questions";

/** A check that one combatant is about to roll. */
export interface CheckToRoll {
  roller: Combatant;
  check: Check;
  /** What the table is asked for, after the roller's name. */
  purpose: string;
  judge(check: Check, roll: Roll): Degree;
  /** More than its degree matters, since a reaction may change it or a step may ask by how much it failed. */
  isExact: boolean;
  /** The same holds, but only where it fails. */
  isFailureExact?: boolean;
}

/** Falls of the dice with the same key play on alike. */
function keyOfFall({ isExact, isFailureExact }: CheckToRoll, degree: Degree, total: number): string {
  return isExact || (isFailureExact && degree < 0) ? `${degree} ${total}` : `${degree}`;
}

function requestsFor({ roller, check, purpose }: CheckToRoll): RollRequest[] {
  const { id: token, name, side } = roller;
  const bonus = sheetBonusOf(check.modifiers);
  const extras = extraDiceOf(check).map(({ label, term, rolledBy = roller }) => ({
    dice: term,
    prompt: `${rolledBy.name}: ${label}`,
    side: rolledBy.side,
    token: rolledBy.id,
  }));
  return [{ dice: check.dice, prompt: `${name}: ${purpose}`, side, token, sheetBonus: bonus }, ...extras];
}

/** The dice of an attack, a save or a check, as they fell and as reactions have changed them since. */
export class RolledCheck implements OpenRoll {
  #shift: number;
  /** What reactions have added to the difficulty. */
  raised = 0;
  #settled: Degree | undefined;

  constructor(
    private readonly play: Play,
    private readonly toRoll: CheckToRoll,
    /** The check's own dice, then any that features add. */
    public rolls: Roll[],
    shift: number,
  ) {
    this.#shift = shift;
  }

  get natural(): number {
    return this.rolls[0]?.total ?? 0;
  }

  get total(): number {
    return this.natural + this.toRoll.check.bonus + this.#shift;
  }

  get margin(): number {
    return this.total - this.toRoll.check.difficulty;
  }

  /** Whether a feature has decided it, and not the dice. */
  get isSettled(): boolean {
    return this.#settled !== undefined;
  }

  degree(more = 0): Degree {
    return this.degreeAgainst(this.toRoll.check, more);
  }

  /** How the same dice fare in another check, as when one roll is held against several foes. */
  degreeAgainst(check: Check, more = 0): Degree {
    const [roll] = this.rolls;
    if (this.#settled !== undefined) return this.#settled;
    if (!roll || isDoomed(check.modifiers)) return -1;
    return this.toRoll.judge({ ...check, bonus: check.bonus + this.#shift + more - this.raised }, roll);
  }

  add(amount: number): void {
    this.#shift += amount;
  }

  raise(amount: number): void {
    this.raised += amount;
  }

  reroll(worse = false): void {
    const { play, toRoll } = this;
    this.rolls = play.decide(
      () => {
        const again = play.rollTogether("Again", requestsFor(toRoll).slice(0, 1));
        return worse && (again[0]?.total ?? 0) > this.natural
          ? this.rolls
          : [...again, ...this.rolls.slice(1)];
      },
      (rolls) => {
        const after = new RolledCheck(play, toRoll, rolls, this.#shift - this.raised);
        return keyOfFall(toRoll, after.degree(), after.total);
      },
    );
  }

  settle(succeeds: boolean): void {
    this.#settled = succeeds ? 0 : -1;
  }
}

function rollAll(play: Play, prompt: string, checks: readonly CheckToRoll[]): RolledCheck[] {
  const requests = checks.map((each) => (isDoomed(each.check.modifiers) ? [] : requestsFor(each)));
  const rolls = play.rollTogether(prompt, requests.flat());
  return checks.map((toRoll, index) => {
    const own = rolls.splice(0, requests[index]?.length ?? 0);
    const added = extraDiceOf(toRoll.check).map(({ term }, die) => term.sign * (own[die + 1]?.total ?? 0));
    return new RolledCheck(play, toRoll, own, sum(added));
  });
}

/** Odds play on once for each way in which a roll can matter, with one fall of the dice to stand for it. */
function rollForOdds(play: Play, toRoll: CheckToRoll): RolledCheck[] {
  const fall = play.decide(
    () =>
      rollAll(play, "", [toRoll]).map((each) => ({
        rolls: each.rolls,
        total: each.total,
        degree: each.degree(),
      })),
    ([each]) => (each ? keyOfFall(toRoll, each.degree, each.total) : ""),
  );
  return fall.map(
    ({ rolls, total }) =>
      new RolledCheck(play, toRoll, rolls, total - toRoll.check.bonus - (rolls[0]?.total ?? 0)),
  );
}

/** Rolls them all in one form. What fails whatever the dice show is not rolled. */
export function rollChecks(play: Play, prompt: string, checks: readonly CheckToRoll[]): RolledCheck[] {
  return play.hypothetical
    ? checks.flatMap((each) => rollForOdds(play, each))
    : rollAll(play, prompt, checks);
}
