// What the GM is told about a campaign’s file.
import path from "node:path";
import { QUESTION_IS_GONE } from "../../rules/commands/history";
import type { Trouble } from "../../rules/protocol/campaign";
import type { Replacement } from "../storage/replaced";

export type Notice = Pick<Trouble, "title" | "message" | "otherVersion">;

export const questionNotice: Notice = { title: "An open question was put away", message: QUESTION_IS_GONE };

export function damageNotice(file: string, losses: string[]): Notice {
  return {
    title: "Part of this campaign was damaged",
    message: `The characters and encounters in “${path.basename(file)}” are sound, and you can play on. ${losses.join(" ")}`,
  };
}

export function syncNotice(file: string, service: string): Notice {
  return {
    title: `This campaign is in ${service}`,
    message: `Close Riposte and let ${service} finish before you open “${path.basename(file)}” on another computer. If it is changed in two places at once, Riposte keeps both versions and tells you.`,
  };
}

export function replacementNotice({ file, ours }: Replacement, openFile: string): Notice {
  const replaced = `Another program, such as Dropbox, OneDrive or iCloud, put a different version in the place of “${path.basename(file)}”. That version is untouched.`;
  if (!ours) {
    return {
      title: "This campaign was replaced",
      message: `${replaced} The last steps before Riposte stopped belonged to the earlier version, and are not in it.`,
    };
  }
  const shown =
    { [ours]: " You are playing on in that one.", [file]: " The one that arrived is open." }[openFile] ?? "";
  return {
    title: "There are two versions of this campaign",
    message: `${replaced} What was played on this computer is saved beside it as “${path.basename(ours)}”.${shown}`,
    otherVersion: openFile === ours ? file : ours,
  };
}
