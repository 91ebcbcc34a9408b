import { signal } from "@preact/signals";
import { isSketched } from "../../../rules/engine/prepare/drawing";
import type { FileSource, ImportedMap, ImportProgress } from "../../../rules/engine/protocol/maps";
import type { BattleMap } from "../../../rules/engine/records/encounter";
import { rowsIn } from "../../../rules/engine/records/state";
import { call } from "../bridge";
import { screen } from "../navigation";
import { startAligning } from "../prepare/grid/alignment";
import { encounter, send, state } from "../store";
import { announce, dismissNotice, warn } from "../ui";
import { guessedSize } from "./guessed-size";

const SQUARES: BattleMap["grid"] = { kind: "square", size: 1, origin: { x: 0, y: 0 } };

export const progress = signal<ImportProgress>();

/** A picture that might belong to the open map's bare walls, while the GM is being asked. */
export const undecided = signal<ImportedMap>();

let readings = 0;

/** Word of progress can arrive after the import's result. */
export function showProgress(latest: ImportProgress): void {
  if (readings > 0) progress.value = latest;
}

async function read(source?: FileSource): Promise<ImportedMap | undefined> {
  readings += 1;
  dismissNotice();
  try {
    return await call("maps.import", source);
  } catch (refusal) {
    warn(refusal);
    return undefined;
  } finally {
    readings -= 1;
    if (readings === 0) progress.value = undefined;
  }
}

function isBareWalls(): boolean {
  const { id, map } = encounter.peek();
  const now = state.peek();
  return !map.picture && !isSketched(now, id) && rowsIn(now.barriers, id).length > 0;
}

export async function openAsEncounter({
  name,
  source,
  picture,
  size: given,
  barriers,
}: ImportedMap): Promise<void> {
  const size = given ?? (picture && guessedSize(picture));
  if (!size) return;
  const map: BattleMap = { size, grid: SQUARES, ...(picture ? { picture } : { ground: "flagstone" }) };
  if (source === "picture" || screen.peek() !== "fight") screen.value = "prepare";
  if (!(await send({ type: "importMap", name, map, barriers }))) return;
  if (source === "picture") startAligning(given ? "name" : "guess");
  if (!picture) offerPicture(encounter.peek().id);
}

function offerPicture(bare: string): void {
  const take = async () => {
    if (encounter.peek().id === bare || (await send({ type: "openEncounter", encounter: bare })))
      await choosePicture();
  };
  announce("This file has walls but no picture.", { label: "Choose its picture", take });
}

export function adoptPicture({ picture }: ImportedMap): void {
  if (picture) void send({ type: "setPicture", picture });
  else warn("That file has no picture in it.");
}

/** Asks for a picture for the open map. */
export async function choosePicture(): Promise<void> {
  const map = await read();
  if (map) adoptPicture(map);
}

/** Without a source, the GM is asked to choose a file. */
export async function importMap(source?: FileSource): Promise<void> {
  const map = await read(source);
  if (!map) return;
  if (map.source === "picture" && isBareWalls()) undecided.value = map;
  else await openAsEncounter(map);
}
