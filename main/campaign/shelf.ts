// Where campaigns are kept, and which were open lately.
import { existsSync, mkdirSync } from "node:fs";
import path from "node:path";
import { app } from "electron";
import { z } from "zod";
import { games } from "../../rules/games";
import { preference } from "../preferences";
import { backupFolder } from "../storage/backups";
import { EXTENSION, freeFile } from "../storage/file-names";
import { createCampaignFile } from "../storage/open";

const MOST_RECENT = 10;

export class Shelf {
  private readonly recent = preference("recent", z.array(z.string()), []);

  /** The last one opened comes first. */
  recentFiles(): string[] {
    return this.recent.get();
  }

  remember(file: string): void {
    if (this.recentFiles()[0] === file) return;
    const others = this.recentFiles().filter((each) => each !== file && existsSync(each));
    this.recent.set([file, ...others].slice(0, MOST_RECENT));
    app.addRecentDocument(file);
  }

  backupsOf(file: string): string {
    return backupFolder(app.getPath("userData"), file);
  }

  ownFolder(): string {
    const folder = path.join(app.getPath("userData"), "Campaigns");
    mkdirSync(folder, { recursive: true });
    return folder;
  }

  sampleFile(): string {
    return path.join(this.ownFolder(), `Sample${EXTENSION}`);
  }

  /** Never over an earlier sample, which the GM may have made their own. */
  async createSample(): Promise<string> {
    const { sampleCampaign } = await import("../samples");
    const file = freeFile(this.ownFolder(), "Sample");
    createCampaignFile(file, sampleCampaign(games[0]?.id ?? ""));
    return file;
  }
}
