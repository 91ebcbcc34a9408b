// What the GM is told about campaigns in synced folders.
import path from "node:path";
import type { Trouble } from "../../rules/protocol/campaign";
import type { Replacement } from "../storage/replaced";

type Notice = Pick<Trouble, "title" | "message" | "otherVersion">;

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
