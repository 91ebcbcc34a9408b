import { signal } from "@preact/signals";
import type { Events } from "../../../rules/engine/protocol";
import { call, on, pathOf } from "../bridge";
import { importRoster } from "../characters/roster-files";
import { screen } from "../navigation";
import { encounter } from "../store";
import { present } from "../tv/status";
import { warn } from "../ui";
import { importMap } from "./import-map";

const isRoster = (name: string) => /\.[ct]sv$/i.test(name);
const isCampaign = (name: string) => /\.riposte$/i.test(name);

/** Whether a file from outside is being dragged over the window. */
export const fileOverhead = signal(false);

async function open(path: string): Promise<void> {
  if (isRoster(path)) await importRoster("bestiary", path);
  else if (isCampaign(path)) await call("files.open", path);
  else await importMap({ path });
}

async function openFromOutside({ path, onTv }: Events["open-file"]): Promise<void> {
  await open(path);
  if (onTv) present({ encounter: encounter.peek().id });
}

async function take(file: File): Promise<void> {
  // There a picture is meant as a portrait.
  if (screen.peek() === "characters" && file.type.startsWith("image/")) return;
  const path = pathOf(file);
  if (path) await open(path);
  else await importMap({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
}

/** Takes files that are dropped, pasted or opened from outside. Returns a way to stop. */
export function listenForFiles(): () => void {
  const listening = new AbortController();
  const { signal } = listening;

  function receive(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    take(file).catch(warn);
  }

  function allowDrop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    fileOverhead.value = true;
  }

  function leave({ relatedTarget }: DragEvent): void {
    if (!relatedTarget) fileOverhead.value = false;
  }

  window.addEventListener("dragover", allowDrop, { signal });
  window.addEventListener("dragleave", leave, { signal });
  // A screen that takes the drop itself keeps it from bubbling.
  window.addEventListener("drop", leave, { signal, capture: true });
  window.addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  window.addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
  const stopOpening = on("open-file", (request) => void openFromOutside(request).catch(warn));
  signal.addEventListener("abort", stopOpening);
  return () => listening.abort();
}
