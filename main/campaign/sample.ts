import { newCampaign } from "../../rules/engine/records/new-campaign";
import { gameNamed } from "../../rules/games";

export const sampleCampaign = (game: string) => newCampaign(gameNamed(game), "Sample", 1);
