import { FolderOpen } from "lucide-preact";
import type { Trouble } from "../../../rules/engine/protocol/campaign";
import { Button, Dialog } from "../ui";
import { closeDialog, openCampaign, saveCopy } from "./actions";
import { BackupList } from "./backup-list";

export function TroubleDialog({ trouble }: { trouble: Trouble }) {
  const { title, message, file, backups, isOpen } = trouble;
  const footer = (
    <>
      <Button icon={FolderOpen} onClick={() => openCampaign()}>
        Open a campaign…
      </Button>
      {isOpen && (
        <Button look="primary" autofocus onClick={() => saveCopy({ thenOpen: true })}>
          Carry on in a copy…
        </Button>
      )}
      <Button autofocus={!isOpen} onClick={closeDialog}>
        Close
      </Button>
    </>
  );
  return (
    <Dialog title={title} width={540} footer={footer} onClose={closeDialog}>
      <p class="campaign-trouble">{message}</p>
      {backups.length > 0 && (
        <>
          <h3 class="eyebrow">Its backups</h3>
          <BackupList file={file} backups={backups} />
        </>
      )}
    </Dialog>
  );
}
