import { existsSync } from "node:fs";
import type { CampaignFile } from "../storage/campaign-file";
import { openCampaignFile } from "../storage/open";
import { FileRefusal } from "../storage/refusal";
import type { Shelf } from "./shelf";

/** Opens the file asked for, or else the last one, or else the sample, and reports the first refusal. */
export async function openFirstCampaign(shelf: Shelf, asked: string | undefined) {
  const sample = existsSync(shelf.sampleFile()) ? shelf.sampleFile() : undefined;
  const candidates = new Set([asked, ...shelf.recentFiles(), sample].filter((file) => file !== undefined));
  let refusal: FileRefusal | undefined;
  for (const file of candidates) {
    try {
      return { campaign: shelf.open(file), refusal };
    } catch (error) {
      if (!(error instanceof FileRefusal)) throw error;
      refusal ??= error;
    }
  }
  return { campaign: shelf.open(await shelf.createSample()), refusal };
}

/** For `--sheets`, which must print the campaign meant or nothing, and may run beside the open app. */
export async function openToRead(shelf: Shelf, asked: string | undefined): Promise<CampaignFile> {
  const file = asked ?? shelf.recentFiles()[0] ?? shelf.sampleFile();
  if (!asked && file === shelf.sampleFile() && !existsSync(file)) await shelf.createSample();
  return openCampaignFile(file, { readOnly: true });
}
