import { z } from "zod";
import { submissionSchema } from "../commands/execute";
import type { Commit, HistoryStatus, LogEntry, Verdict } from "../commands/history";
import { answerSchema } from "../engine/dice/questions";
import { idSchema, nameSchema } from "../records/shapes";
import type { Change } from "../records/tables";
import { call } from "./call";

export interface Snapshot extends HistoryStatus {
  file: string;
  /** The same for a campaign and its copies. */
  identity: string;
  rows: Change[];
  /** Oldest first. */
  log: LogEntry[];
}

export interface Backup {
  name: string;
  time: number;
  bytes: number;
}

/** Something wrong with a campaign file, and that file's backups, newest first. */
export interface Trouble {
  title: string;
  message: string;
  file: string;
  backups: Backup[];
  /** An open campaign that cannot be changed can go on in a copy. A notice asks for nothing. */
  kind: "refused" | "stuck" | "notice";
  /** Of two versions of a campaign, the one that is not open. */
  otherVersion?: string;
}

export type MenuAction =
  | "new-campaign"
  | "open-campaign"
  | "recent-campaigns"
  | "save-copy"
  | "backups"
  | "import-map"
  | "print-party"
  | "print"
  | "undo"
  | "redo"
  | "fight"
  | "prepare"
  | "characters"
  | "rules"
  | "toggle-tv"
  | "toggle-table"
  | "shortcuts"
  | "about";

const nothing = z.undefined();
const fileSchema = z.string().min(1).max(4096);
const newCampaignSchema = z.object({ name: nameSchema, game: idSchema, sample: z.boolean() });

export const campaignCalls = {
  "campaign.read": call(nothing).returning<Snapshot>(),
  "campaign.submit": call(submissionSchema.omit({ generator: true })).returning<Verdict>(),
  /** Tells of a command that is likely to be submitted next. Nothing is changed or shown. Gives the rows that it would write. */
  "campaign.anticipate": call(submissionSchema.omit({ generator: true })).returning<Change[] | undefined>(),
  "campaign.answer": call(z.object({ id: z.string().max(100), answer: answerSchema })).returning<Verdict>(),
  "campaign.cancel-question": call(nothing).returning(),
  "campaign.undo": call(nothing).returning(),
  "campaign.redo": call(nothing).returning(),

  /** False if the GM cancelled the file dialog. */
  "files.create": call(newCampaignSchema).returning<boolean>(),
  /** Asks for a file if given none. One that cannot be opened comes back as trouble. */
  "files.open": call(fileSchema.optional()).returning(),
  "files.recent": call(nothing).returning<{ file: string; name: string; folder: string }[]>(),
  /** The copy's name, unless the GM cancelled. */
  "files.save-copy": call(z.object({ thenOpen: z.boolean() })).returning<string | undefined>(),
  /** Backs up what has changed, then lists the open campaign's backups. */
  "files.backups": call(nothing).returning<{ file: string; backups: Backup[]; failure?: string }>(),
  /** Opens the backup as a new file beside the campaign, and returns that file's name. */
  "files.restore": call(z.object({ file: fileSchema, backup: fileSchema })).returning<string>(),

  /** Sent by the preload, so that what happened before the page listened is not missed. */
  "window.listening": call(z.enum(["open-file", "trouble"])).returning(),
};

export interface CampaignEvents {
  "campaign.opened": Snapshot;
  "campaign.committed": Commit;
  /** A map to import, from the command line or the system. */
  "open-file": { path: string; onTv: boolean };
  trouble: Trouble;
  menu: MenuAction;
  /** For the preload, which turns it into `menu` unless text is being edited. */
  edit: "undo" | "redo";
}
