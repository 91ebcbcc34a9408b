import { z } from "zod";
import { command } from "../engine/core/command";
import type { Play } from "../engine/core/play";
import type { Side } from "../geometry";
import { campaignSchema } from "../records/campaign";
import { campaignOf, rowOf } from "../records/lookup";
import { idSchema, sideSchema } from "../records/shapes";

function setTypedDice(play: Play, side: Side, typed: boolean): void {
  const campaign = campaignOf(play.state);
  if (campaign.typedDice.includes(side) === typed) return;
  const others = campaign.typedDice.filter((each) => each !== side);
  play.put("campaign", [{ ...campaign, typedDice: typed ? [...others, side] : others }]);
}

export const campaignCommands = {
  editCampaign: command(
    campaignSchema.pick({ name: true, diagonals: true, suggestions: true, callsTotals: true }).partial(),
    (play, changes) => {
      play.update("campaign", "campaign", (campaign) => {
        campaign.name = changes.name ?? campaign.name;
        campaign.diagonals = changes.diagonals ?? campaign.diagonals;
        if (changes.suggestions !== undefined) campaign.suggestions = changes.suggestions;
        if (changes.callsTotals !== undefined) campaign.callsTotals = changes.callsTotals;
      });
      return "Edit the campaign";
    },
  ),

  setDice: command(z.object({ side: sideSchema, typed: z.boolean() }), (play, { side, typed }) => {
    setTypedDice(play, side, typed);
    return typed ? "Use real dice" : "Use the app’s dice";
  }),

  openEncounter: command(z.object({ encounter: idSchema }), (play, { encounter }) => {
    const { name } = rowOf(play.state, "encounters", encounter);
    play.update("campaign", "campaign", (campaign) => {
      campaign.encounter = encounter;
    });
    return `Open ${name}`;
  }),
};
