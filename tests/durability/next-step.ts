import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { CampaignFile } from "../../main/storage/campaign-file";
import { heroAttacks, rename, tokenNamed } from "../fixtures/skirmish";

export function revisionOf(campaign: CampaignFile): number {
  return Number(campaign.connection.statement("SELECT revision FROM head").pluck().get());
}

/** Makes exactly one commit. Which, depends only on the campaign, so a twin can be brought to the same point. */
export function takeNextStep(campaign: CampaignFile): void {
  const revision = revisionOf(campaign);
  const generator = xoroshiro128plus(revision);
  generator.jump();
  const upTo = (most: number) => uniformInt(generator, 0, most);
  const { state, pending } = campaign;
  const raider = tokenNamed(state, "Raider");

  function attackOrAnswer() {
    if (!pending) return campaign.submit({ command: heroAttacks(state), force: true });
    const { question } = pending;
    const answer = question.kind === "roll" ? { appRolls: true as const } : { choice: question.likely };
    return campaign.answer(answer);
  }
  function move() {
    const to = { x: 10 + upTo(9), y: 2 + upTo(9) };
    campaign.submit({ command: { type: "move", token: tokenNamed(state, "Lookout").id, to } });
  }
  function writeNotes() {
    const changes = { notes: `${revision} `.repeat(upTo(3000)) };
    campaign.submit({ command: { type: "editCharacter", character: raider.character, changes } });
  }

  const steps = [
    attackOrAnswer,
    attackOrAnswer,
    move,
    writeNotes,
    () => campaign.undo(),
    () => campaign.redo(),
  ];
  steps[upTo(steps.length - 1)]();
  if (revisionOf(campaign) === revision) campaign.submit({ command: rename(`Night ${revision}`) });
}
