import { app, screen } from "electron";
import type { Context } from "../context";
import { isCampaignFile } from "../storage/file-names";
import { Tv } from "./tv";

/** A map that is named along with `--tv` is meant for the TV. Importing it is the launch's first step. */
function showImportedMap({ campaign, commandLine }: Context, tv: Tv): void {
  let isAwaited = commandLine.tv && !commandLine.files.every(isCampaignFile);
  campaign.onCommit(({ changes }) => {
    const added = isAwaited && changes.find(({ table, before }) => table === "encounters" && !before);
    isAwaited = false;
    if (added) tv.present({ encounter: added.id });
  });
}

/** `open` carries out `--tv`, at launch or from a second launch. */
export function setUpTv(context: Context): { open(): void } {
  const { campaign, handle } = context;
  const tv = new Tv(context);

  campaign.onCommit((commit) => tv.refresh(commit));
  showImportedMap(context, tv);
  campaign.onSwitch(() => tv.changeCampaign());

  const place = () => tv.place();
  screen.on("display-added", place).on("display-removed", place).on("display-metrics-changed", place);
  app.once("before-quit", () => {
    screen.off("display-added", place).off("display-removed", place).off("display-metrics-changed", place);
    tv.shutDown();
  });

  handle("tv.status", () => {
    // A GM's window that asks is new, and has nothing in hand.
    tv.feed.gesture({});
    tv.showRuler(false);
    return tv.status;
  });
  handle("tv.present", (change) => tv.present(change));
  handle("tv.calibrate", (calibration) => tv.calibrate(calibration));
  handle("tv.show-ruler", (shown) => tv.showRuler(shown));
  handle("tv.gesture", (gestures) => tv.feed.gesture(gestures));
  handle("tv.ping", (at) => tv.feed.ping(at));
  handle("tv.listening", (_nothing, page) => tv.startFeeding(page));

  return { open: () => tv.present({ open: true }) };
}
