import { existsSync } from "node:fs";
import path from "node:path";
import { app, type BrowserWindow, dialog, type FileFilter } from "electron";
import { z } from "zod";
import { preference } from "../preferences";
import { freeFile } from "../storage/file-names";

/** By a kind's first extension. Electron leaves it to the app to remember them. */
const lastFolders = () => preference("folders", z.record(z.string(), z.string()), {});

function folderFor({ extensions: [extension = ""] }: FileFilter): string {
  const last = lastFolders().get()[extension];
  return last && existsSync(last) ? last : app.getPath("documents");
}

function remember({ extensions: [extension = ""] }: FileFilter, file: string | undefined): void {
  const folders = lastFolders();
  if (file) folders.set({ ...folders.get(), [extension]: path.dirname(file) });
}

async function askForFiles(window: BrowserWindow, title: string, kind: FileFilter, many: boolean) {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    defaultPath: folderFor(kind),
    filters: [kind, { name: "All files", extensions: ["*"] }],
    properties: many ? ["openFile", "multiSelections"] : ["openFile"],
  });
  remember(kind, filePaths[0]);
  return filePaths;
}

export async function showOpenDialog(window: BrowserWindow, title: string, kind: FileFilter) {
  const [file] = await askForFiles(window, title, kind, false);
  return file;
}

export function showOpenManyDialog(window: BrowserWindow, title: string, kind: FileFilter) {
  return askForFiles(window, title, kind, true);
}

/** `name` is proposed, and has no extension. */
export async function showSaveDialog(window: BrowserWindow, name: string, kind: FileFilter, title?: string) {
  const proposed = path.parse(freeFile(folderFor(kind), name));
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: path.join(proposed.dir, `${proposed.name}.${kind.extensions[0]}`),
    filters: [kind],
    properties: ["createDirectory", "showOverwriteConfirmation"],
  });
  if (canceled) return undefined;
  remember(kind, filePath);
  return filePath;
}
