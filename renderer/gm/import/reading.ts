import { signal } from "@preact/signals";
import type { ImportProgress, MapRequest } from "../../../rules/protocol/maps";
import { call } from "../bridge";
import { warn } from "../ui";

export const progress = signal<ImportProgress>();

/** Which of several files is being read. */
export const progressTitle = signal<string>();

let readings = 0;

/** Word of progress can arrive after the import's result. */
export function showProgress(latest: ImportProgress): void {
  if (readings > 0) progress.value = latest;
}

/** Shows how the main process is getting on, for as long as this work lasts. */
export async function withProgress<Result>(work: () => Promise<Result>): Promise<Result> {
  readings += 1;
  try {
    return await work();
  } finally {
    readings -= 1;
    if (readings === 0) progress.value = progressTitle.value = undefined;
  }
}

/** Without a source, the GM is asked to choose a file. */
export const readPicture = (source?: MapRequest) =>
  withProgress(() => call("maps.picture", source)).catch(warn);
