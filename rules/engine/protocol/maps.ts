import { z } from "zod";
import type { Barrier } from "../../geometry";
import type { Picture } from "../records/shapes";
import { call } from "./call";

export type ImportedMap = {
  name: string;
  source: "vtt" | "picture";
  picture?: Picture;
  /** In cells: known for Universal VTT, and proposed from the file's name for a plain picture. */
  size?: { width: number; height: number };
  barriers: Barrier[];
};

/** `done` runs from 0 to 1, and is missing while there is no telling. */
export type ImportProgress = { label: string; done?: number };

const bytes = z.custom<Uint8Array<ArrayBuffer>>((value) => value instanceof Uint8Array);
const count = z.int().min(0);

/** A file on disk, or one that was pasted. Without either, the GM is asked to choose. */
const fileSource = z.union([z.object({ path: z.string().min(1) }), z.object({ name: z.string(), bytes })]);

export type FileSource = z.infer<typeof fileSource>;

const tile = z.object({
  level: count,
  column: count,
  row: count,
  type: z.enum(["image/jpeg", "image/webp"]),
  bytes,
});

export type CutTile = z.infer<typeof tile>;

export const mapsCalls = {
  /** Stores the picture and changes no record. Gives nothing if it was cancelled. */
  "maps.import": call(fileSource.optional()).returning<ImportedMap | undefined>(),
  "maps.cancel": call(z.undefined()).returning(),
  /** Stores a picture shrunk to one tile. */
  "maps.portrait": call(fileSource.optional()).returning<Picture | undefined>(),

  // The hidden page that cuts one picture into tiles.
  "tiler.job": call(z.undefined(), "pictures").returning<{ byteLength: number; asOneTile: boolean }>(),
  "tiler.read": call(count, "pictures").returning<Uint8Array<ArrayBuffer>>(),
  "tiler.store": call(z.object({ tiles: z.array(tile), done: z.number() }), "pictures").returning(),
  "tiler.finish": call(z.object({ width: count, height: count }), "pictures").returning(),
  "tiler.fail": call(z.string(), "pictures").returning(),
};

export type MapsEvents = { "maps.progress": ImportProgress };
