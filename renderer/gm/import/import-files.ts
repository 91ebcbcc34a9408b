// One file leads on to whatever it still needs. Several arrive without questions, and one report says how each fared.
import { counted, listed } from "../../../rules/basics/words";
import type { ImportedMap, MapRequest } from "../../../rules/protocol/maps";
import { call } from "../bridge";
import { addRoster, importRoster } from "../characters/roster-files";
import { campaignFile } from "../store";
import { announce, dismissNotice, report, warn } from "../ui";
import { addAsEncounter, isBareWalls, lacksPicture, openAsEncounter, undecided } from "./import-map";
import { progressTitle, withProgress } from "./reading";

const isRoster = (file: string) => /\.([ct]sv|xlsx?|ods)$/i.test(file);
const isCampaign = (file: string) => /\.riposte$/i.test(file);
const nameOf = (file: string) => file.replace(/.*[\\/]/, "");

interface Tally {
  encounters: number;
  characters: number;
  /** Encounters that have lights. */
  lit: number;
  failures: string[];
  remarks: string[];
}

const newTally = (): Tally => ({ encounters: 0, characters: 0, lit: 0, failures: [], remarks: [] });

function remarksOn(map: ImportedMap): string[] {
  return [
    ...(lacksPicture(map) ? ["It has walls but no picture. Choose one under Background."] : []),
    ...(map.basis === "guess" ? ["No grid was found in it. Fit one with Align grid."] : []),
    ...map.remarks,
  ].map((remark) => `${map.name}: ${remark}`);
}

async function addMaps(maps: ImportedMap[], tally: Tally): Promise<void> {
  for (const map of maps) {
    if (!(await addAsEncounter(map))) throw new Error("The campaign could not take it.");
    tally.encounters += 1;
    if (map.lights.length > 0) tally.lit += 1;
    tally.remarks.push(...remarksOn(map));
  }
}

async function addRosterFile(file: string, tally: Tally): Promise<void> {
  const roster = await addRoster("bestiary", file);
  if (!roster) throw new Error("The campaign could not take it.");
  tally.characters += roster.count;
  tally.remarks.push(...[...roster.remarks, ...roster.guesses].map((line) => `${nameOf(file)}: ${line}`));
}

function tell({ encounters, characters, lit, failures, remarks }: Tally): void {
  const added = [
    ...(encounters > 0 ? [counted(encounters, "encounter")] : []),
    ...(characters > 0 ? [`${counted(characters, "character")} to the bestiary`] : []),
  ];
  const summary = [
    added.length > 0 ? `Added ${listed(added)}.` : "Nothing was imported.",
    ...(lit > 0 ? ["Maps with lights start bright, until you make them dark."] : []),
  ].join(" ");
  const lines = [...failures, ...remarks];
  const title = failures.length > 0 ? `${counted(failures.length, "file")} could not be read` : "Check these";
  if (lines.length > 0) report.value = { title, summary, lines };
  else announce(summary);
}

async function openMaps(maps: ImportedMap[]): Promise<void> {
  const [map, ...others] = maps;
  if (!map) return;
  if (others.length > 0) {
    const tally = newTally();
    await addMaps(maps, tally);
    tell(tally);
  } else if (map.source === "picture" && isBareWalls()) undecided.value = map;
  else await openAsEncounter(map);
}

export async function importMap(source: MapRequest): Promise<void> {
  dismissNotice();
  await openMaps((await withProgress(() => call("maps.import", source))) ?? []);
}

async function importOne(path: string): Promise<void> {
  if (isRoster(path)) await importRoster("bestiary", path);
  else if (isCampaign(path)) await call("files.open", path);
  else await importMap({ path });
}

async function importSeveral(files: string[]): Promise<void> {
  const campaign = campaignFile.peek();
  const tally = newTally();
  const waiting = new Set(files);
  for (const path of waiting) {
    progressTitle.value = `${nameOf(path)} (${files.indexOf(path) + 1} of ${files.length})`;
    try {
      if (isCampaign(path)) throw new Error("A campaign is opened by dropping it alone.");
      if (isRoster(path)) {
        await addRosterFile(path, tally);
        continue;
      }
      const maps = await call("maps.import", { path, companions: files.filter((other) => other !== path) });
      if (!maps || campaignFile.peek() !== campaign) break;
      for (const { pictureFile } of maps) if (pictureFile) waiting.delete(pictureFile);
      // A scene and its picture are one map.
      if (waiting.size === 1) return await openMaps(maps);
      await addMaps(maps, tally);
    } catch (error) {
      tally.failures.push(`${nameOf(path)}: ${error instanceof Error ? error.message : error}`);
    }
  }
  tell(tally);
}

async function importNow(paths?: string[]): Promise<void> {
  const files = await call("maps.list", paths);
  const [first, second] = files;
  if (first && !second) await importOne(first);
  if (!second) return;
  dismissNotice();
  await withProgress(() => importSeveral(files));
}

let lastImport = Promise.resolve();

/** Takes files and folders, after any that came before. Without any, the GM is asked to choose. */
export function importFiles(paths?: string[]): Promise<void> {
  lastImport = lastImport.then(() => importNow(paths)).catch(warn);
  return lastImport;
}
