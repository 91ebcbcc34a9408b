// The fields of a Foundry scene that Riposte reads, under the names that each version gives them.
import { z } from "zod";
import { entriesOf, flag, ifSound, length, listOf, number } from "./json-shapes";

const text = ifSound(z.string());
const amount = ifSound(number);

/** Heights come from the Wall Height and Levels modules, and `levels` from v14 itself. */
const onFloors = z.object({
  levels: ifSound(z.array(z.string())),
  elevation: amount,
  flags: ifSound(
    z.object({
      "wall-height": ifSound(z.object({ bottom: amount, top: amount })),
      wallHeight: ifSound(z.object({ wallHeightBottom: amount, wallHeightTop: amount })),
      levels: ifSound(z.object({ rangeBottom: amount, rangeTop: amount })),
    }),
  ),
});
export type OnFloors = z.infer<typeof onFloors>;

const wall = onFloors.extend({
  c: z.tuple([number, number, number, number], "should be four numbers"),
  move: number.nullish(),
  sight: number.nullish(),
  sense: number.nullish(),
  door: number.nullish(),
  ds: number.nullish(),
  dir: amount,
});
export type Wall = z.infer<typeof wall>;

const glow = z.object({
  bright: amount,
  dim: amount,
  color: text,
  angle: amount,
  luminosity: amount,
  negative: ifSound(flag),
});
const placed = onFloors.extend({ x: number, y: number });
const light = placed.extend({
  ...glow.shape,
  tintColor: text,
  hidden: ifSound(flag),
  walls: ifSound(flag),
  config: ifSound(glow),
});
export type SceneLight = z.infer<typeof light>;

const tile = placed.extend({
  width: number,
  height: number,
  img: text,
  texture: ifSound(z.object({ src: text, anchorX: amount, anchorY: amount })),
  rotation: amount,
  overhead: ifSound(flag),
  hidden: ifSound(flag),
});
export type Tile = z.infer<typeof tile>;

const note = placed.extend({ text, entryId: text, pageId: text });
export type Note = z.infer<typeof note>;

const level = z.object({
  _id: z.string(),
  name: text,
  elevation: ifSound(z.object({ bottom: amount })),
  background: ifSound(z.object({ src: text })),
});

const soundEntriesOf = <Item extends z.ZodType>(item: Item) =>
  entriesOf(item.nullable().catch(null)).catch([]);

export const sceneSchema = z.object({
  name: text,
  width: length,
  height: length,
  padding: number.nullish(),
  grid: z.union(
    [length, z.object({ size: length, type: number.nullish(), distance: ifSound(length), units: text })],
    "should give the size of a cell",
  ),
  gridType: number.nullish(),
  gridDistance: ifSound(length),
  gridUnits: text,
  shiftX: number.nullish(),
  shiftY: number.nullish(),
  img: text,
  background: ifSound(z.object({ src: text, offsetX: amount, offsetY: amount })),
  walls: entriesOf(wall),
  lights: soundEntriesOf(light),
  notes: soundEntriesOf(note),
  tiles: soundEntriesOf(tile),
  levels: soundEntriesOf(level),
  _stats: ifSound(z.object({ coreVersion: text })),
  flags: ifSound(
    z.object({
      core: ifSound(z.object({ legacyHex: ifSound(flag) })),
      levels: ifSound(
        z.object({
          backgroundElevation: amount,
          sceneLevels: ifSound(listOf(z.tuple([number, number, text]))),
        }),
      ),
    }),
  ),
});
export type Scene = z.infer<typeof sceneSchema>;
