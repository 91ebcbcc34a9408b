// Plays, closes and reopens a campaign until it is killed, and prints each revision that a window would be shown.
import { writeSync } from "node:fs";
import { openCampaignFile } from "../../main/storage/open";
import { revisionOf, takeNextStep } from "./next-step";

const STEPS_PER_OPENING = 12;

for (;;) {
  const campaign = openCampaignFile(process.argv[2]);
  campaign.onCommit = () => writeSync(1, `${revisionOf(campaign)}\n`);
  for (let step = 0; step < STEPS_PER_OPENING; step++) takeNextStep(campaign);
  campaign.close();
}
