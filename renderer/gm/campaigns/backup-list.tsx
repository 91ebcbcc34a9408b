import type { Backup } from "../../../rules/protocol/campaign";
import { Button } from "../ui";
import { restore } from "./actions";

function dateOf({ time }: Backup): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "full", timeStyle: "medium" });
}

function sizeOf({ bytes }: Backup): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function BackupList({ file, backups }: { file: string; backups: Backup[] }) {
  return (
    <>
      <ul class="campaign-list" aria-label="Backups">
        {backups.map((backup) => (
          <li key={backup.name} class="row">
            <span class="grow">{dateOf(backup)}</span>
            <span class="muted">{sizeOf(backup)}</span>
            <Button
              aria-label={`Restore the backup of ${dateOf(backup)}`}
              onClick={() => restore(file, backup.name)}
            >
              Restore
            </Button>
          </li>
        ))}
      </ul>
      <p class="muted">A backup is restored as a new file beside the campaign, so nothing is overwritten.</p>
    </>
  );
}
