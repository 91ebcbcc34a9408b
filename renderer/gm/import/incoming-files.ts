import { signal } from "@preact/signals";
import type { Events } from "../../../rules/protocol";
import { takeStatBlockFiles } from "../bestiary/pasting";
import { on, pathOf } from "../bridge";
import { screen } from "../navigation";
import { encounter } from "../store";
import { present } from "../tv/status";
import { warn } from "../ui";
import { importFiles, importMap } from "./import-files";

/** Whether a file from outside is being dragged over the window. */
export const fileOverhead = signal(false);

async function openFromOutside({ path, onTv }: Events["open-file"]): Promise<void> {
  await importFiles([path]);
  if (onTv) present({ encounter: encounter.peek().id });
}

async function take(files: File[]): Promise<void> {
  // There a picture is meant as a portrait.
  if (screen.peek() === "characters" && files.length === 1 && files[0]?.type.startsWith("image/")) return;
  if (await takeStatBlockFiles(files)) return;
  const paths = files.map(pathOf).filter(Boolean);
  if (paths.length > 0) return importFiles(paths);
  for (const file of files)
    await importMap({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
}

/** Takes files that are dropped, pasted or opened from outside. Returns a way to stop. */
export function listenForFiles(): () => void {
  const listening = new AbortController();
  const { signal } = listening;

  function receive(event: Event, data: DataTransfer | null): void {
    const files = [...(data?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    take(files).catch(warn);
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
