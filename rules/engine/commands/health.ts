import { z } from "zod";
import { combatantOf, statusOf } from "../fight/combatant";
import { addCondition, removeCondition } from "../fight/conditions";
import type { Play } from "../play/play";
import type { Option } from "../play/questions";
import { Refusal } from "../play/refusal";
import { idSchema } from "../records/shapes";
import { partyOf, rowOf } from "../records/state";
import { rulesOn } from "../rules/rules-on";
import { counted } from "../words";
import { command } from "./command";
import { nameAll, tokensSchema } from "./tokens";

export const LONGEST_REST = 365;

const amountSchema = z.object({
  tokens: tokensSchema,
  amount: z.int().min(0).max(9_999),
  kind: z.string().optional(),
});

function kindAmong(kinds: Option[], wanted: string | undefined): string {
  const kind = kinds.find(({ value }) => wanted === undefined || value === wanted);
  if (!kind) throw new Refusal("These rules have no such kind.");
  return kind.value;
}

function rest(play: Play, days: number, kinds: Record<string, string>): void {
  const { game } = play.state;
  for (let day = 0; day < days; day++) {
    for (const character of partyOf(play.state)) {
      if (statusOf(play.state, character).posture === "dead") continue;
      game.restOneDay(play, character, kindAmong(game.restKinds, kinds[character.id]));
    }
    play.update("campaign", "campaign", (campaign) => {
      campaign.day += 1;
    });
  }
}

export const healthCommands = {
  damage: command(amountSchema, (play, { tokens, amount, kind }) => {
    const { game } = play.state;
    const chosen = kindAmong(game.damageKinds(play.state), kind);
    for (const token of tokens) game.damage(play, combatantOf(play.state, token), amount, chosen);
    return `Damage ${nameAll(play.state, tokens)}`;
  }),

  heal: command(amountSchema, (play, { tokens, amount, kind }) => {
    const { game } = play.state;
    const chosen = kindAmong(game.healingKinds(play.state), kind);
    for (const token of tokens) game.heal(play, combatantOf(play.state, token), amount, chosen);
    return `Heal ${nameAll(play.state, tokens)}`;
  }),

  /** `kinds` is how each character rests, by id. */
  rest: command(
    z.object({ days: z.int().min(1).max(LONGEST_REST), kinds: z.record(idSchema, z.string()).default({}) }),
    (play, { days, kinds }) => {
      const before = play.state;
      play.log({ text: `The party rests for ${counted(days, "day")}`, heading: true });
      rest(play, days, kinds);
      for (const character of partyOf(play.state)) {
        const was = statusOf(before, rowOf(before, "characters", character.id));
        const { hp, maxHp } = statusOf(play.state, character);
        if (hp !== was.hp)
          play.log({ text: `${character.name} goes from ${was.hp} to ${hp} of ${maxHp} HP.` });
      }
      return `Rest for ${counted(days, "day")}`;
    },
  ),

  /** Puts on one of the conditions that the rules let the GM set by hand. */
  mark: command(
    z.object({ tokens: tokensSchema, condition: idSchema, value: z.int().min(1).default(1) }),
    (play, { tokens, condition, value }) => {
      const marks = rulesOn(play.state).flatMap((rule) => rule.marks ?? []);
      const mark = marks.find((each) => each.condition.id === condition);
      if (!mark) throw new Refusal("These rules have no such condition.");
      const graded = mark.max ? { ...mark.condition, value: Math.min(value, mark.max) } : mark.condition;
      for (const token of tokens) addCondition(play, combatantOf(play.state, token), graded);
      return `Mark ${nameAll(play.state, tokens)} as ${graded.label.toLowerCase()}`;
    },
  ),

  unmark: command(
    z.object({ tokens: tokensSchema, condition: idSchema, variant: z.string().optional() }),
    (play, { tokens, condition, variant }) => {
      for (const token of tokens) {
        removeCondition(
          play,
          combatantOf(play.state, token),
          (each) => each.id === condition && each.variant === variant,
        );
      }
      return `Clear a condition of ${nameAll(play.state, tokens)}`;
    },
  ),
};
