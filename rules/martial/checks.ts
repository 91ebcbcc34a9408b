import type { Plan, Situation } from "../engine/actions/action";
import { baseModifier, buildCheck, type Modifier } from "../engine/actions/modifiers";
import type { Combatant } from "../engine/fight/combatant";
import { dice, signed } from "../engine/play/dice";
import type { Play } from "../engine/play/play";
import { capitalised } from "../engine/words";
import { martialRules } from "./rule";
import { type SheetOwner, type Stat, sheetOf } from "./sheet";

export const TWO_DICE = dice(2, 6);

const CONTEST_BASE = 9;

/** A rule's modifier that applies, under the rule's own id. */
export function modifierFrom(rule: string, label: string, value: number): Modifier {
  return { id: rule, source: rule, label, value, applies: true };
}

export function statModifier(owner: SheetOwner, stat: Stat): Modifier {
  return baseModifier(capitalised(stat), sheetOf(owner)[stat]);
}

export function actionModifiersOf({ state, actor }: Situation): Modifier[] {
  return martialRules(state).flatMap((rule) => rule.actionModifiers?.(actor, state) ?? []);
}

/** Odds play on once for each verdict, so `natural` is good only for the log. */
export function rollFor<Verdict>(
  play: Play,
  { name, side }: Combatant,
  purpose: string,
  judge: (natural: number) => Verdict,
): { verdict: Verdict; natural: number } {
  let natural = 0;
  const verdict = play.decide(() => {
    natural = play.roll(TWO_DICE, `${name}: ${purpose}`, side).total;
    return judge(natural);
  });
  return { verdict, natural };
}

/** A roll to resist takes the stat and nothing else. Its `account` reads "Constitution 9 against 10". */
export function resist(play: Play, roller: Combatant, stat: Stat, difficulty: number, stake: string) {
  const { label, value } = statModifier(roller, stat);
  const purpose = `${label} ${signed(value)} against ${difficulty}, ${stake}`;
  const { verdict, natural } = rollFor(play, roller, purpose, (rolled) => rolled + value >= difficulty);
  return { resisted: verdict, account: `${label} ${natural + value} against ${difficulty}` };
}

interface Contest {
  stat: Stat;
  /** What the actor does, as in "A feints at B" and "A fails to feint at B". */
  does: string;
  tries: string;
  onWin(play: Play): void;
}

/** The actor's stat against 9 + the target's. */
export function planContest(situation: Situation, { stat, does, tries, onWin }: Contest): Plan {
  const { intent, actor, target } = situation;
  const check = buildCheck(intent, {
    dice: TWO_DICE,
    modifiers: [statModifier(actor, stat), ...actionModifiersOf(situation)],
    against: "Difficulty",
    defense: [baseModifier("Base", CONTEST_BASE), statModifier(target, stat)],
  });
  const { bonus, difficulty } = check;
  return {
    check,
    resolve(play) {
      const purpose = `${capitalised(stat)} ${signed(bonus)} against ${difficulty}`;
      const { verdict: won, natural } = rollFor(
        play,
        actor,
        purpose,
        (rolled) => rolled + bonus >= difficulty,
      );
      const headline = `${actor.name} ${won ? does : `fails to ${tries}`} ${target.name}`;
      play.log({
        text: `${headline}: ${natural + bonus} against ${difficulty}.`,
        headline,
        tokens: [actor.id, target.id],
        result: won ? "hit" : "miss",
      });
      if (won) play.aside(() => onWin(play));
    },
  };
}
