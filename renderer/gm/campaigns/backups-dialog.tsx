import { useEffect, useState } from "preact/hooks";
import type { Result } from "../../../rules/protocol";
import { call } from "../bridge";
import { Dialog, warn } from "../ui";
import { closeDialog } from "./actions";
import { BackupList } from "./backup-list";

export function BackupsDialog() {
  const [found, setFound] = useState<Result<"files.backups">>();
  useEffect(() => void call("files.backups").then(setFound, warn), []);
  return (
    <Dialog title="Backups" width={540} onClose={closeDialog}>
      <p>Made for you on opening, while you play and on closing.</p>
      {!found && <p class="muted">Backing up…</p>}
      {found?.failure && <p class="problem">No new backup was made. {found.failure}</p>}
      {found && found.backups.length > 0 && <BackupList file={found.file} backups={found.backups} />}
    </Dialog>
  );
}
