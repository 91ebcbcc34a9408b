import { z } from "zod";
import { Refusal } from "../basics/refusal";
import { nameAll, tokensSchema } from "../editing/tokens";
import { combatantOf } from "../engine/core/combatant";
import { command } from "../engine/core/command";
import { words } from "../engine/core/phrase";
import type { Play } from "../engine/core/play";
import { parseFormula } from "../engine/dice/formula";
import { addCondition } from "../engine/fight/conditions";
import { conditionFrom, describeCondition, stockCondition } from "../engine/specials/conditions";
import { setUsesLeft } from "../engine/specials/uses";
import { campaignSchema, MOST_OWN_CONDITIONS } from "../records/campaign";
import { type ConditionTerms, conditionTermsSchema, termSchema, within } from "../records/condition-terms";
import { withCount } from "../records/gear";
import { campaignOf, rowOf } from "../records/lookup";
import { idSchema } from "../records/shapes";
import { MOST_SPECIALS, type Special, specialSchema, USES } from "../records/special";

const isNamed = (name: string) => (each: { name: string }) => each.name.toLowerCase() === name.toLowerCase();

/** The GM's own conditions are offered again, the latest first. */
function rememberCondition(play: Play, terms: ConditionTerms): void {
  if (stockCondition(play.state, terms.name)) return;
  const campaign = campaignOf(play.state);
  const others = campaign.conditions.filter((each) => !isNamed(terms.name)(each));
  const conditions = [conditionTermsSchema.parse(terms), ...others].slice(0, MOST_OWN_CONDITIONS);
  play.put("campaign", [{ ...campaign, conditions }]);
}

export function rememberConditionsOf(play: Play, { outcomes }: Special): void {
  for (const outcome of outcomes) if (outcome.kind === "condition") rememberCondition(play, outcome);
}

export const improvisingCommands = {
  putCondition: command(
    z.object({ tokens: tokensSchema, terms: conditionTermsSchema }),
    (play, { tokens, terms }) => {
      if (terms.damage && !parseFormula(terms.damage))
        throw new Refusal(`“${terms.damage}” is not a number, or dice like 2d6+1.`);
      const condition = conditionFrom(play.state, terms);
      for (const token of tokens) {
        const bearer = combatantOf(play.state, token);
        addCondition(play, bearer, condition);
        play.log({ text: words`${bearer}: ${describeCondition(condition)}.` });
      }
      rememberCondition(play, terms);
      return `Mark ${nameAll(play.state, tokens)} as ${condition.label.toLowerCase()}`;
    },
  ),

  /** It takes the place of a kept stunt of the same name. */
  keepStunt: command(z.object({ stunt: specialSchema }), (play, { stunt }) => {
    const campaign = campaignOf(play.state);
    const others = campaign.stunts.filter((each) => !isNamed(stunt.name)(each));
    if (others.length >= MOST_SPECIALS)
      throw new Refusal(`A campaign keeps at most ${MOST_SPECIALS} stunts.`);
    play.put("campaign", [{ ...campaign, stunts: [...others, stunt] }]);
    return `Keep ${stunt.name} as a house rule`;
  }),

  editHouseRules: command(
    z.object({
      stunts: campaignSchema.shape.stunts.unwrap().optional(),
      conditions: campaignSchema.shape.conditions.unwrap().optional(),
    }),
    (play, { stunts, conditions }) => {
      const campaign = campaignOf(play.state);
      play.put("campaign", [
        { ...campaign, stunts: stunts ?? campaign.stunts, conditions: conditions ?? campaign.conditions },
      ]);
      return "Edit the house rules";
    },
  ),

  /** `special` is its place in the character's list. */
  setUses: command(
    z.object({ character: idSchema, special: z.int().min(0), left: within(USES) }),
    (play, { character: id, special: index, left }) => {
      const character = rowOf(play.state, "characters", id);
      const special = character.specials[index];
      if (!special) throw new Refusal("That is no longer in the campaign.");
      setUsesLeft(play, { character }, special, left);
      return `Count ${character.name}’s ${special.name}`;
    },
  ),

  countGear: command(
    z.object({ character: idSchema, name: termSchema.min(1), count: z.int().min(0).max(999_999) }),
    (play, { character: id, name, count }) => {
      const character = rowOf(play.state, "characters", id);
      play.put("characters", [{ ...character, gear: withCount(character.gear, name, count) }]);
      return `Count ${character.name}’s ${name}`;
    },
  ),
};
