import { signal } from "@preact/signals";
import type { Trouble } from "../../../rules/protocol/campaign";
import { call } from "../bridge";
import { announce, warn } from "../ui";

type DialogName = "new" | "recent" | "rename" | "backups";

export const shownDialog = signal<DialogName>();
/** The first is shown. */
export const troubles = signal<Trouble[]>([]);

export function showDialog(name: DialogName): void {
  troubles.value = [];
  shownDialog.value = name;
}

export function closeDialog(): void {
  troubles.value = [];
  shownDialog.value = undefined;
}

export function addTrouble(news: Trouble): void {
  troubles.value = [...troubles.value.filter(({ title }) => title !== news.title), news];
}

export function dismissTrouble(): void {
  troubles.value = troubles.value.slice(1);
  shownDialog.value = undefined;
}

/** Without a file, asks for one. */
export function openCampaign(file?: string): void {
  call("files.open", file).catch(warn);
}

export function saveCopy({ thenOpen }: { thenOpen: boolean }): void {
  call("files.save-copy", { thenOpen }).then((name) => {
    if (name) announce(thenOpen ? `You are now playing in “${name}”.` : `Saved a copy as “${name}”.`);
  }, warn);
}

export function restore(file: string, backup: string): void {
  call("files.restore", { file, backup }).then((name) => {
    announce(`You are now playing in “${name}”.`);
  }, warn);
}
