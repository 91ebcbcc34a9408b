import path from "node:path";

const SERVICES: [name: string, folder: RegExp][] = [
  ["Dropbox", /^(Dropbox( \(.+\)|-.+)?|.+ Dropbox)$/i],
  ["OneDrive", /^OneDrive( ?- ?.+)?$/i],
  ["iCloud Drive", /^(Mobile Documents|iCloud ?Drive)$/i],
  ["Google Drive", /^(Google ?Drive(-.+)?|My Drive)$/i],
  ["Nextcloud", /^Nextcloud$/i],
];

/** The service that syncs this file, going by the names that such services give their folders. */
export function syncServiceOf(file: string): string | undefined {
  const folders = path.dirname(file).split(/[\\/]/);
  return SERVICES.find(([, pattern]) => folders.some((folder) => pattern.test(folder)))?.[0];
}
