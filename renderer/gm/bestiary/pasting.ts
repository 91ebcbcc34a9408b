import { signal } from "@preact/signals";
import { listed, messageOf } from "../../../rules/basics/words";
import { games } from "../../../rules/games";
import { LONGEST_PASTE, type Reading, type StatBlockReader } from "../../../rules/importers/paste";
import { state } from "../store";
import { warn } from "../ui";

/** The text whose preview is open. */
export const pasted = signal<{ text: string; reader: StatBlockReader }>();

export function readingsOf(reader: StatBlockReader, text: string): { readings: Reading[]; problem?: string } {
  try {
    return { readings: text.trim() ? reader(text) : [] };
  } catch (error) {
    return { readings: [], problem: messageOf(error) };
  }
}

export async function previewStatBlocks(text: string): Promise<void> {
  if (!state.peek().game.readsStatBlocks) {
    const readers = games.filter((game) => game.readsStatBlocks).map(({ title }) => title);
    warn(
      `Stat blocks are read in campaigns of ${listed(readers)}. In this one, make the foe on the Characters screen, or import a roster.`,
    );
    return;
  }
  const { readStatBlocks: reader } = await import("../../../rules/importers/stat-blocks");
  if (text.length > LONGEST_PASTE) warn(readingsOf(reader, text).problem ?? "");
  else pasted.value = { text, reader };
}

/** A paste belongs to the field that has the focus, unless that is a search for foes and the text is no search. */
export function takePaste(event: ClipboardEvent): void {
  const { target, clipboardData } = event;
  const text = clipboardData?.getData("text/plain") ?? "";
  if (event.defaultPrevented || !(target instanceof Element) || !text.trim() || clipboardData?.files.length)
    return;
  const isSearch = text.length < 60 && !/\n|\bAC\b/.test(text.trim());
  if (target.matches("[data-takes-stat-blocks]") ? isSearch : target.closest("input, textarea, dialog"))
    return;
  event.preventDefault();
  previewStatBlocks(text).catch(warn);
}

/** A roster can be a .txt file too. It is known by a cell such as "Name" or "Character name". */
const ROSTER_HEAD = /^"?(?:\w+ ){0,2}name"?[\t,;]|[\t,;]"?name"?(?:[\t,;]|$)/im;
const BYTES_IN_A_CHARACTER = 2;

async function textOf(file: File): Promise<string> {
  if (file.size > LONGEST_PASTE * BYTES_IN_A_CHARACTER)
    throw new Error(`“${file.name}” is too large for a file of stat blocks.`);
  const { decodeTextOrRefuse } = await import("../../../rules/basics/decode-text");
  const refusal = `“${file.name}” is not UTF-8 text. Open it, copy its text and paste that.`;
  return decodeTextOrRefuse(new Uint8Array(await file.arrayBuffer()), refusal);
}

/** Previews text and Markdown files together. Says whether the files were of that kind. */
export async function takeStatBlockFiles(files: File[]): Promise<boolean> {
  const isText = ({ name }: File) => /\.txt$/i.test(name);
  if (!files.every((file) => isText(file) || /\.(md|markdown)$/i.test(file.name))) return false;
  if (files.some(isText) && !state.peek().game.readsStatBlocks) return false;
  const texts = await Promise.all(files.map(textOf));
  if (files.every(isText) && texts.every((text) => ROSTER_HEAD.test(text.slice(0, 1_000)))) return false;
  await previewStatBlocks(texts.join("\n\n"));
  return true;
}
