// Foundry keeps many scenes in one file: a compendium, an adventure, or a plain list.
import { counted } from "../../rules/basics/words";
import { isItem } from "../../rules/engine/forms/form-values";
import type { JournalTitles } from "./foundry";
import { checkSceneCount } from "./limits";

type Document = Record<string, unknown>;

export interface Pack {
  scenes: Document[];
  titles: JournalTitles;
  remarks: string[];
}

/** The Compendium Folders module stores each folder as a scene of this name. */
const FOLDER = "#[CF_tempEntity]";

/** Past this many, the file is no compendium with a few bad lines. */
const MOST_DAMAGED_LINES = 100;

const documentsIn = (list: unknown): Document[] => (Array.isArray(list) ? list.filter(isItem) : []);

const isScene = (json: Document): boolean =>
  ("walls" in json && ("grid" in json || "width" in json)) || ("grid" in json && "padding" in json);

export function packOf(json: unknown, remarks: string[] = []): Pack {
  const documents = documentsIn(Array.isArray(json) ? json : [json]);
  const scenes = documents
    .flatMap((each) => (isScene(each) ? [each] : documentsIn(each.scenes).filter(isScene)))
    .filter(({ name }) => name !== FOLDER);
  checkSceneCount(scenes.length);
  const titles = documents
    .flatMap(({ journal }) => documentsIn(journal))
    .flatMap((entry) => [entry, ...documentsIn(entry.pages)])
    .flatMap(({ _id, name }): [string, string][] => (typeof name === "string" ? [[`${_id}`, name]] : []));
  return { scenes, titles: new Map(titles), remarks };
}

function documentOn(line: string): Document | undefined {
  try {
    const json: unknown = JSON.parse(line);
    return isItem(json) ? json : undefined;
  } catch {
    return undefined;
  }
}

/** A compendium has a document on each line. A later line replaces or deletes an earlier one with its id. Any other text gives nothing. */
export function compendiumIn(text: string): Pack | undefined {
  if (!/[\r\n]\{/.test(text.trim())) return undefined;
  const latest = new Map<unknown, Document>();
  let damaged = 0;
  for (const [line] of text.matchAll(/[^\r\n]+/g)) {
    if (!line.trim()) continue;
    const document = documentOn(line);
    if (document?.$$deleted) latest.delete(document._id);
    else if (document) latest.set(document._id ?? document, document);
    else if (latest.size === 0 || ++damaged > MOST_DAMAGED_LINES) return undefined;
  }
  const remarks = damaged > 0 ? [`Riposte passed over ${counted(damaged, "damaged line")} of the file.`] : [];
  return packOf([...latest.values()], remarks);
}
