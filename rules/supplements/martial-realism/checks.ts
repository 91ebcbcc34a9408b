import { logCheck, makeCheck, planCheck } from "../../engine/combat/checks";
import type { Plan, Situation } from "../../engine/core/action";
import type { Checks } from "../../engine/core/combat";
import { baseModifier, type Modifier } from "../../engine/core/modifiers";
import { words } from "../../engine/core/phrase";
import type { Play } from "../../engine/core/play";
import type { State } from "../../engine/core/state";
import { type Base, baseOf } from "./base";
import { martialRules } from "./rule";
import { type SheetOwner, sheetOf } from "./sheet";

export function statModifier(state: State, owner: SheetOwner, stat: string): Modifier {
  return baseOf(state).stat(sheetOf(owner), stat);
}

/** On any base a check is met or missed, with no criticals. */
export function checksOn(base: Base): Checks {
  const { dice, stats, saves, contestBase, spellBase, castingStat } = base;
  return {
    dice,
    stats,
    saves,
    usualStat: castingStat,
    usualDifficulty: contestBase,
    against: "Difficulty",
    labelOf: base.labelOf,
    tagsOf: base.tagsOf,
    modifiers: (_, actor, stat, kind) => [base[kind === "save" ? "save" : "stat"](sheetOf(actor), stat)],
    opposition: (state, opponent, stat) => [
      baseModifier("Base", stat === castingStat ? spellBase : contestBase),
      statModifier(state, opponent, stat),
    ],
    judge: ({ bonus, difficulty }, { total }) => (total + bonus >= difficulty ? 0 : -1),
  };
}

interface Contest {
  stat: string;
  /** The target's stat, if it is not the same. */
  against?: string;
  /** What the actor does, as in "A feints at B" and "A fails to feint at B". */
  does: string;
  tries: string;
  onWin(play: Play): void;
  /** What it must meet, if not the usual figure. */
  difficulty?: Modifier[];
}

/** The actor rolls a stat against a fixed number and the target's stat. */
export function planContest(situation: Situation, contest: Contest): Plan {
  const { state, intent, actor, target } = situation;
  const { stat, against = stat, does, tries, onWin } = contest;
  const difficulty = contest.difficulty ?? state.game.checks.opposition(state, target, against);
  const planned = planCheck(state, { roller: actor, stat, kind: "check", difficulty, other: target }, intent);
  return {
    check: planned.check,
    resolve(play) {
      const result = makeCheck(play, planned);
      const won = result.degree >= 0;
      logCheck(play, result, words`${won ? does : `fails to ${tries}`} ${target}`, { namesStat: false });
      play.aside(() => {
        if (won) onWin(play);
        for (const rule of martialRules(state, "afterContest")) rule.afterContest(play, situation);
      });
    },
  };
}
