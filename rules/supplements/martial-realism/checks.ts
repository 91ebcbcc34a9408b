import type { Plan, Situation } from "../../engine/core/action";
import type { Combatant } from "../../engine/core/combatant";
import {
  baseModifier,
  buildCheck,
  isDoomed,
  type Modifier,
  sheetBonusOf,
  totalOf,
  withEdge,
} from "../../engine/core/modifiers";
import { words } from "../../engine/core/phrase";
import type { Play } from "../../engine/core/play";
import type { State } from "../../engine/core/state";
import { type Dice, signed } from "../../engine/dice/dice";
import { baseOf } from "./base";
import { martialRules } from "./rule";
import { type SheetOwner, sheetOf } from "./sheet";

export function statModifier(state: State, owner: SheetOwner, stat: string): Modifier {
  return baseOf(state).stat(sheetOf(owner), stat);
}

export function actionModifiersOf({ state, actor }: Pick<Situation, "state" | "actor">): Modifier[] {
  return martialRules(state).flatMap((rule) => rule.actionModifiers?.(actor, state) ?? []);
}

/** The stat comes first. */
export function checkModifiersOf(state: State, actor: Combatant, stat: string): [Modifier, ...Modifier[]] {
  const byRules = martialRules(state).flatMap((rule) => rule.checkModifiers?.(actor) ?? []);
  return [statModifier(state, actor, stat), ...actionModifiersOf({ state, actor }), ...byRules];
}

/** What hampers actions does not hamper a roll to resist. The stat comes first. */
export function saveModifiersOf(state: State, roller: Combatant, stat: string): [Modifier, ...Modifier[]] {
  const save = baseOf(state).save(sheetOf(roller), stat);
  return [save, ...martialRules(state).flatMap((rule) => rule.saveModifiers?.(roller, stat, state) ?? [])];
}

/** Odds play on once for each verdict, so `natural` is good only for the log. */
export function rollFor<Verdict>(
  play: Play,
  { name, side }: Combatant,
  { dice, purpose, modifiers }: { dice: Dice; purpose: string; modifiers: Modifier[] },
  judge: (natural: number) => Verdict,
): { verdict: Verdict; natural: number } {
  let natural = 0;
  const verdict = play.decide(() => {
    natural = play.roll(dice, `${name}: ${purpose}`, side, sheetBonusOf(modifiers)).total;
    return judge(natural);
  });
  return { verdict, natural };
}

/** A roll to resist. Its `account` reads "Constitution 9 against 10". */
export function resist(play: Play, roller: Combatant, stat: string, difficulty: number, stake: string) {
  const modifiers = saveModifiersOf(play.state, roller, stat);
  const [{ label }] = modifiers;
  if (isDoomed(modifiers)) return { resisted: false, account: `${label} fails without a roll` };
  const bonus = totalOf(modifiers);
  const dice = withEdge(baseOf(play.state).dice, modifiers);
  const purpose = `${label} ${signed(bonus)} against ${difficulty}, ${stake}`;
  const { verdict, natural } = rollFor(
    play,
    roller,
    { dice, purpose, modifiers },
    (roll) => roll + bonus >= difficulty,
  );
  return { resisted: verdict, account: `${label} ${natural + bonus} against ${difficulty}` };
}

interface Contest {
  stat: string;
  /** The target's stat, if it is not the same. */
  against?: string;
  /** What the actor does, as in "A feints at B" and "A fails to feint at B". */
  does: string;
  tries: string;
  onWin(play: Play): void;
}

/** The actor rolls a stat against a fixed number and the target's stat. */
export function planContest(situation: Situation, contest: Contest): Plan {
  const { state, intent, actor, target } = situation;
  const { stat, against = stat, does, tries, onWin } = contest;
  const base = baseOf(state);
  const modifiers = checkModifiersOf(state, actor, stat);
  const [own] = modifiers;
  const check = buildCheck(intent, {
    dice: base.dice,
    modifiers,
    against: "Difficulty",
    defense: [baseModifier("Base", base.contestBase), statModifier(state, target, against)],
  });
  const { bonus, difficulty } = check;
  return {
    check,
    resolve(play) {
      const purpose = `${own.label} ${signed(bonus)} against ${difficulty}`;
      const wins = (roll: number) => roll + bonus >= difficulty;
      const { verdict: won, natural } = rollFor(play, actor, { ...check, purpose }, wins);
      const headline = words`${actor} ${won ? does : `fails to ${tries}`} ${target}`;
      play.log({
        text: words`${headline}: ${natural + bonus} against ${difficulty}.`,
        headline,
        result: won ? "hit" : "miss",
      });
      play.aside(() => {
        if (won) onWin(play);
        for (const rule of martialRules(state)) rule.afterContest?.(play, situation);
      });
    },
  };
}
