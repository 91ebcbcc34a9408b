import { z } from "zod";
import { Refusal } from "../basics/refusal";
import { counted } from "../basics/words";
import { nameAll, tokensSchema } from "../editing/tokens";
import { takeDamage } from "../engine/combat/damage";
import { combatantOf, statusOf } from "../engine/core/combatant";
import { command } from "../engine/core/command";
import type { Play } from "../engine/core/play";
import { marksOn } from "../engine/core/rules-on";
import type { State } from "../engine/core/state";
import type { Option } from "../engine/dice/questions";
import { markWith } from "../engine/features/conditions";
import { refillAll } from "../engine/features/resources";
import { setHitDiceSpent, spentAfterNight } from "../engine/features/short-rest";
import { removeCondition } from "../engine/fight/conditions";
import { settlePartyPerils } from "../engine/fight/perils";
import { campaignOf, partyOf, rowOf } from "../records/lookup";
import { idSchema } from "../records/shapes";
import { formulaTextSchema, rollAmount } from "./rolls";

function burnOutDroppedLights(play: Play): void {
  const burning = [...play.state.items.values()].filter(({ light }) => light);
  play.remove(
    "items",
    burning.map(({ id }) => id),
  );
}

export const LONGEST_REST = 365;

const amountSchema = z.object({
  tokens: tokensSchema,
  /** A number, or dice that are rolled once for all. */
  amount: z.union([z.int().min(0).max(9_999), formulaTextSchema]),
  kind: z.string().optional(),
});

function kindAmong(kinds: Option[], wanted: string | undefined): string {
  const kind = kinds.find(({ value }) => wanted === undefined || value === wanted);
  if (!kind) throw new Refusal("These rules have no such kind.");
  return kind.value;
}

/** A carer who is down, dead or gone tends nobody that day. */
function giveCare(play: Play, carers: Record<string, string>): void {
  const { care } = play.state.game;
  for (const patient of partyOf(play.state)) {
    const carer = play.state.characters.get(carers[patient.id] ?? "");
    if (!carer || !care?.isNeededBy(play.state, patient) || statusOf(play.state, patient).posture === "dead")
      continue;
    if (!["down", "dead"].includes(statusOf(play.state, carer).posture)) care.give(play, carer, patient);
  }
}

export function refuseRestInFight(state: State): void {
  const [fought] = state.fights.keys();
  if (fought)
    throw new Refusal(`A fight is still on in “${rowOf(state, "encounters", fought).name}”. End it first.`);
}

/** One that was laid between fights has had no fight to end with. */
export function endZonesOfFeatures(play: Play): void {
  const laid = [...play.state.zones.values()].filter(({ origin, prepared }) => origin && !prepared);
  play.remove(
    "zones",
    laid.map(({ id }) => id),
  );
}

function rest(play: Play, days: number, kinds: Record<string, string>, carers: Record<string, string>): void {
  const { game } = play.state;
  for (let day = 0; day < days; day++) {
    const hasChecks = partyOf(play.state).some((each) => game.care?.isNeededBy(play.state, each));
    if (days > 1 && hasChecks) play.log({ text: `Day ${campaignOf(play.state).day}`, heading: true });
    giveCare(play, carers);
    for (const character of partyOf(play.state)) {
      if (statusOf(play.state, character).posture === "dead") continue;
      refillAll(play, character);
      setHitDiceSpent(play, character, spentAfterNight(play.state, character));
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
    const total = rollAmount(play, amount, "damage");
    for (const token of tokens)
      takeDamage(play, combatantOf(play.state, token), total, chosen === "plain" ? "" : chosen);
    return `Damage ${nameAll(play.state, tokens)}`;
  }),

  heal: command(amountSchema, (play, { tokens, amount, kind }) => {
    const { game } = play.state;
    const chosen = kindAmong(game.healingKinds(play.state), kind);
    for (const { name, status } of tokens.map((token) => combatantOf(play.state, token))) {
      const cause = chosen !== "temporary" && status.prevented.healing;
      if (cause) play.refuseUnlessForced(`${cause}: ${name} cannot be healed.`);
    }
    const total = rollAmount(play, amount, "healing");
    for (const token of tokens) game.heal(play, combatantOf(play.state, token), total, chosen);
    return `Heal ${nameAll(play.state, tokens)}`;
  }),

  /** `kinds` is how each character rests and `carers` is who tends them, both by id. */
  rest: command(
    z.object({
      days: z.int().min(1).max(LONGEST_REST),
      kinds: z.record(idSchema, z.string()).default({}),
      carers: z.record(idSchema, idSchema).default({}),
    }),
    (play, { days, kinds, carers }) => {
      const before = play.state;
      refuseRestInFight(before);
      settlePartyPerils(play);
      play.log({ text: `The party rests for ${counted(days, "day")}`, heading: true });
      rest(play, days, kinds, carers);
      endZonesOfFeatures(play);
      burnOutDroppedLights(play);
      for (const character of partyOf(play.state)) {
        const was = statusOf(before, rowOf(before, "characters", character.id));
        const { hp, maxHp } = statusOf(play.state, character);
        const text = `${character.name} goes from ${was.hp} to ${hp} of ${maxHp} HP.`;
        if (hp !== was.hp) play.log({ text, headline: `${character.name} rests to ${hp} HP` });
      }
      return `Rest for ${counted(days, "day")}`;
    },
  ),

  /** Puts on one of the conditions that the rules let the GM set by hand. */
  mark: command(
    z.object({ tokens: tokensSchema, condition: idSchema, value: z.int().min(1).default(1) }),
    (play, { tokens, condition, value }) => {
      const mark = marksOn(play.state).find((each) => each.condition.id === condition);
      if (!mark) throw new Refusal("These rules have no such condition.");
      const graded = mark.max ? { ...mark.condition, value: Math.min(value, mark.max) } : mark.condition;
      for (const token of tokens) markWith(play, combatantOf(play.state, token), graded);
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
