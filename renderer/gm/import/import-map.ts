import { signal } from "@preact/signals";
import { counted } from "../../../rules/basics/words";
import { isSketched } from "../../../rules/editing/drawing";
import type { ImportedMap } from "../../../rules/protocol/maps";
import type { BattleMap } from "../../../rules/records/encounter";
import { rowsIn } from "../../../rules/records/lookup";
import type { Picture } from "../../../rules/records/shapes";
import { screen } from "../navigation";
import { encounter, send, state } from "../store";
import { keepPicture, showHandout } from "../tv/handout-actions";
import { finishTyping } from "../typing";
import { announce, warn } from "../ui";
import { startAligning } from "./alignment";
import { guessedSize } from "./guessed-size";
import { readPicture } from "./reading";

/** A picture that might belong to the open map's bare walls, while the GM is being asked. */
export const undecided = signal<ImportedMap>();

export const lacksPicture = ({ picture, source }: ImportedMap): boolean => !picture && source !== "dungeon";

export function isBareWalls(): boolean {
  const { id, map } = encounter.peek();
  const now = state.peek();
  return !map.picture && !isSketched(now, id) && rowsIn(now.barriers, id).length > 0;
}

/** False if it was refused. */
export async function addAsEncounter(file: ImportedMap): Promise<boolean> {
  const { name, notes, grid, picture, pictureArea, barriers, lights, pins, patches, pillars } = file;
  const size = file.size ?? (picture && guessedSize(picture));
  if (!size) return false;
  const map: BattleMap = {
    size,
    grid,
    picture,
    pictureArea,
    ...(lacksPicture(file) && { ground: "flagstone" }),
  };
  finishTyping();
  // First, since the TV follows an encounter that opens on the Fight screen.
  if (file.basis || screen.peek() !== "fight") screen.value = "prepare";
  return send({
    type: "importMap",
    name,
    notes,
    map,
    barriers,
    lights,
    pins,
    patches,
    pillars,
  });
}

/** Adds a map that came alone, and leads on to whatever it still needs. */
export async function openAsEncounter(file: ImportedMap): Promise<void> {
  if (!(await addAsEncounter(file))) return;
  if (file.basis) startAligning(file.basis);
  if (lacksPicture(file)) offerPicture(file.remarks);
  else offerDarkness(file.remarks);
}

function offerPicture(remarks: string[]): void {
  const text = ["This file has walls but no picture.", ...remarks].join(" ");
  announce(text, { label: "Choose its picture", take: choosePicture });
}

function offerDarkness(remarks: string[] = []): void {
  const { id, light } = encounter.peek();
  const lights = rowsIn(state.peek().lights, id).length;
  if (lights > 0 && !light) {
    const text = [`This map has ${counted(lights, "light")}, but starts bright all over.`, ...remarks].join(
      " ",
    );
    announce(text, {
      label: "Make it dark",
      take: () => void send({ type: "setLight", light: "dark" }),
    });
  } else if (remarks.length > 0) warn(remarks.join(" "));
}

export async function adoptPicture({ picture }: { picture?: Picture }): Promise<void> {
  const wasBare = isBareWalls();
  if ((await send({ type: "setPicture", picture })) && wasBare) offerDarkness();
}

/** Asks for a picture for the open map. */
export async function choosePicture(): Promise<void> {
  const file = await readPicture();
  if (file) await adoptPicture(file);
}

export async function importHandout(file: File): Promise<void> {
  const picture = await readPicture({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  const id = picture && (await keepPicture(picture));
  if (id) showHandout(id);
}
