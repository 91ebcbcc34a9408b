import path from "node:path";
import { campaignOf } from "../../rules/engine/records/state";
import { send } from "../ipc";
import { listBackups } from "../storage/backups";
import type { CampaignFile } from "../storage/campaign-file";
import { openCampaignFile } from "../storage/open";
import { FileRefusal } from "../storage/refusal";
import type { GmWindow } from "../windows/gm-window";
import { openFirstCampaign } from "./first-campaign";
import { Housekeeper } from "./housekeeper";
import type { OpenCampaign } from "./open-campaign";
import type { Shelf } from "./shelf";

/** Changes which campaign is open, one change at a time, and tells the GM of trouble with files. */
export class Switcher {
  private housekeeper: Housekeeper;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly campaign: OpenCampaign,
    private readonly shelf: Shelf,
    private readonly gm: GmWindow,
  ) {
    this.housekeeper = this.settleIn(campaign.current);
    campaign.onCommit(({ changes }) => {
      if (changes.some(({ table }) => table === "campaign")) this.showTitle();
    });
  }

  /** A refused file leaves the open campaign as it is. */
  open(file: string): Promise<void> {
    return this.inTurn(async () => {
      const previous = this.campaign.current;
      if (file === previous.file || previous.connection.isOpenOn(file)) {
        if (previous.connection.isStale()) await this.reopen(file);
        return;
      }
      try {
        const finishing = this.housekeeper;
        this.enter(openCampaignFile(file));
        await finishing.finish();
        previous.close();
      } catch (error) {
        if (!(error instanceof FileRefusal)) throw error;
        this.reportRefusal(error);
      }
    });
  }

  backUpNow(): Promise<void> {
    return this.inTurn(() => this.housekeeper.runNow());
  }

  close(): Promise<void> {
    return this.inTurn(() => this.leave());
  }

  reportRefusal({ file, message }: FileRefusal): void {
    this.report("This campaign cannot be opened", message, file, false);
  }

  report(title: string, message: string, file: string, isOpen = true): void {
    const backups = listBackups(this.shelf.backupsOf(file));
    this.gm.handOver("trouble", { title, message, file, backups, isOpen });
  }

  /** The old connection has to let go of the file first, so a refusal falls back as a launch does. */
  private async reopen(file: string): Promise<void> {
    await this.leave();
    const { campaign, refusal } = await openFirstCampaign(this.shelf, file);
    this.enter(campaign);
    if (refusal) this.reportRefusal(refusal);
  }

  private enter(next: CampaignFile): void {
    send(this.gm.window, "campaign.opened", next.snapshot());
    this.campaign.switchTo(next);
    this.housekeeper = this.settleIn(next);
  }

  private async leave(): Promise<void> {
    await this.housekeeper.finish();
    this.campaign.current.close();
  }

  private settleIn(opened: CampaignFile): Housekeeper {
    const { file, connection } = opened;
    this.shelf.remember(file);
    this.showTitle();
    if (connection.obstacle() === "read-only") {
      const message = `“${path.basename(file)}” is read-only. You can look at it and print from it; to play on, save a copy.`;
      this.report("This campaign cannot be changed", message, file);
    }
    const onFailure = (message: string) => this.report("No backup was made", message, file);
    return new Housekeeper(opened, this.shelf.backupsOf(file), onFailure);
  }

  private showTitle(): void {
    const { state, file } = this.campaign.current;
    this.gm.window?.setTitle(`${campaignOf(state).name} (${path.basename(file)}) – Riposte`);
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    const turn = this.queue.then(task);
    this.queue = turn.catch(() => {});
    return turn;
  }
}
