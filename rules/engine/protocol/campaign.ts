import { z } from "zod";
import { type Outcome, type Submission, submissionSchema } from "../execute";
import type { LogEvent } from "../play/log";
import type { Question } from "../play/questions";
import { idSchema, nameSchema } from "../records/shapes";
import type { Change } from "../records/tables";
import { call } from "./call";

export const LOG_LENGTH = 100;

/** What one command said. `sequence` is its place in the journal, which an undo frees for the next. */
export interface LogEntry {
  sequence: number;
  label: string;
  events: LogEvent[];
}

/** A command that waits for an answer. */
export interface Pending {
  submission: Submission;
  question: Question;
  events: LogEvent[];
}

/** The names of the steps that undo and redo would take, and the open question. */
export interface Standing {
  undo?: string;
  redo?: string;
  pending?: Pending;
}

export interface Snapshot extends Standing {
  file: string;
  rows: Change[];
  /** Oldest first. */
  log: LogEntry[];
}

export interface Commit extends Standing {
  changes: Change[];
  /** Missing when only the question changed. An undo brings the `earlier` entry back into the log. */
  step?: { kind: "fresh" | "undone" | "redone"; entry: LogEntry; earlier?: LogEntry };
}

export function logAfter(log: readonly LogEntry[], { step }: Commit): readonly LogEntry[] {
  if (!step) return log;
  const before = log.filter(({ sequence }) => sequence < step.entry.sequence);
  if (step.kind !== "undone") return [...before, step.entry].slice(-LOG_LENGTH);
  return step.earlier ? [step.earlier, ...before] : before;
}

/** How a submission ended. By then its commit is in the file and has been sent to the windows. */
export type Verdict =
  | { kind: "done"; label: string }
  | { kind: "question"; question: Question }
  | Extract<Outcome, { kind: "refused" }>;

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
  /** The campaign is the open one, so a copy of it can be saved. */
  isOpen: boolean;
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
  | "shortcuts"
  | "about";

const nothing = z.undefined();
const fileSchema = z.string().min(1).max(4096);
const newCampaignSchema = z.object({ name: nameSchema, game: idSchema, sample: z.boolean() });

export const campaignCalls = {
  "campaign.read": call(nothing).returning<Snapshot>(),
  "campaign.submit": call(submissionSchema).returning<Verdict>(),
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
