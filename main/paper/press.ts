import type { WebContents } from "electron";
import type { Result } from "../../rules/protocol";
import { handle } from "../ipc";
import { openPage } from "../ipc/pages";

export type Job = Result<"sheets.job">;

const presses = new Map<WebContents, { job: Job; ready: PromiseWithResolvers<void> }>();

/** Lays a printout out in a hidden page, which lasts for as long as `use` takes. */
export async function withPages<T>(job: Job, use: (page: WebContents) => Promise<T>): Promise<T> {
  const ready = Promise.withResolvers<void>();
  const { window, loaded } = openPage("sheets", {
    show: false,
    webPreferences: { backgroundThrottling: false },
  });
  const page = window.webContents;
  const lost = new Promise<never>((_resolve, reject) => {
    page.once("render-process-gone", () => reject(new Error("The pages could not be laid out.")));
  });
  presses.set(page, { job, ready });
  try {
    await Promise.race([Promise.all([loaded, ready.promise]), lost]);
    return await Promise.race([use(page), lost]);
  } finally {
    presses.delete(page);
    if (!window.isDestroyed()) window.destroy();
  }
}

function pressOf(page: WebContents) {
  const press = presses.get(page);
  if (!press) throw new Error("This printing is over.");
  return press;
}

export function answerPresses(): void {
  handle("sheets.job", (_nothing, page) => pressOf(page).job);
  handle("sheets.ready", ({ failure }, page) => {
    const { ready } = pressOf(page);
    if (failure === undefined) ready.resolve();
    else ready.reject(new Error(`The pages could not be laid out. ${failure}`));
  });
}
