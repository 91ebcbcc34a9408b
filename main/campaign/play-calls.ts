import type { Verdict } from "../../rules/commands/history";
import type { Change } from "../../rules/records/tables";
import { handle, send } from "../ipc";
import { FileRefusal } from "../storage/refusal";
import type { GmWindow } from "../windows/gm-window";
import type { OpenCampaign } from "./open-campaign";
import type { Switcher } from "./switcher";

/** The window already has the rows as they were, and a large map's fog is slow to hand over twice. */
const newRows = (changes: readonly Change[]) => changes.map(({ table, id, after }) => ({ table, id, after }));

/** Returns what each write goes through, so that the players' phones can go through it too. */
export function handlePlayCalls(campaign: OpenCampaign, switcher: Switcher, gm: GmWindow) {
  /** A write that fails is worth a dialog: nothing more can be done until it is mended. */
  async function writing<Result>(write: () => Result): Promise<Result | Verdict> {
    await switcher.leaveIfReplaced();
    try {
      return write();
    } catch (error) {
      if (!(error instanceof FileRefusal)) throw error;
      switcher.report("That was not saved", error.message, error.file);
      return { kind: "refused", reason: error.message, forcible: false, unsaved: true };
    }
  }

  campaign.onCommit((commit) =>
    send(gm.window, "campaign.committed", { ...commit, changes: newRows(commit.changes) }),
  );
  handle("campaign.read", () => campaign.current.snapshot());
  handle("campaign.submit", async (submission) => {
    // A scroll among the loot may hold any spell of the library.
    if (submission.command.type === "award") await campaign.state.game.loadLibrary?.();
    return writing(() => campaign.submit(submission));
  });
  handle("campaign.anticipate", (submission) => {
    const changes = campaign.anticipate(submission);
    return changes && newRows(changes);
  });
  handle("campaign.answer", ({ id, answer }) => writing(() => campaign.current.answer(answer, { id })));
  handle(
    "campaign.cancel-question",
    async () => void (await writing(() => campaign.current.cancelQuestion())),
  );
  handle("campaign.undo", async () => void (await writing(() => campaign.current.undo())));
  handle("campaign.redo", async () => void (await writing(() => campaign.current.redo())));
  return writing;
}
