import { FolderOpen } from "lucide-preact";
import type { Trouble } from "../../../rules/protocol/campaign";
import { Button, Dialog } from "../ui";
import { dismissTrouble, openCampaign, saveCopy } from "./actions";
import { BackupList } from "./backup-list";

export function TroubleDialog({ trouble }: { trouble: Trouble }) {
  const { title, message, file, backups, kind, otherVersion } = trouble;
  const footer = (
    <>
      {(kind !== "notice" || otherVersion) && (
        <Button icon={FolderOpen} onClick={() => openCampaign(otherVersion)}>
          {otherVersion ? "Open the other version" : "Open a campaign…"}
        </Button>
      )}
      {kind === "stuck" && (
        <Button look="primary" autofocus onClick={() => saveCopy({ thenOpen: true })}>
          Carry on in a copy…
        </Button>
      )}
      <Button autofocus={kind !== "stuck"} onClick={dismissTrouble}>
        Close
      </Button>
    </>
  );
  return (
    <Dialog title={title} width={540} footer={footer} onClose={dismissTrouble}>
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
