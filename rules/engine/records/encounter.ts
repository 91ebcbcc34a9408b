import { z } from "zod";
import {
  cellSchema,
  gridSchema,
  idSchema,
  MAP_EXTENT,
  nameSchema,
  notesSchema,
  pictureSchema,
  pointSchema,
} from "./shapes";

export const groundSchema = z.enum(["flagstone", "planks", "grass", "dirt", "water", "rubble"]);
export type Ground = z.infer<typeof groundSchema>;

export const propKindSchema = z.enum(["pillar", "tree", "boulder", "crate", "table"]);
export type PropKind = z.infer<typeof propKindSchema>;

const length = z.number().min(1).max(MAP_EXTENT);

export const mapSchema = z.object({
  size: z.object({ width: length, height: length }),
  grid: gridSchema,
  picture: pictureSchema.optional(),
  /** Where the picture lies, once the map has grown past it. Otherwise it fills the map. */
  pictureArea: pointSchema.extend({ width: length, height: length }).optional(),
  /** What lies under everything drawn. With neither this nor a picture, it is solid rock. */
  ground: groundSchema.optional(),
});
export type BattleMap = z.infer<typeof mapSchema>;

export const encounterSchema = z.object({
  id: idSchema,
  name: nameSchema,
  order: z.number(),
  notes: notesSchema,
  map: mapSchema,
});
export type Encounter = z.infer<typeof encounterSchema>;

const inEncounter = z.object({ id: idSchema, encounter: idSchema });

export const tokenSchema = inEncounter.extend({
  character: idSchema,
  /** Tells twins apart, as in "Raider 3". */
  number: z.int().optional(),
  /** Tokens of one group roll for their turn together. */
  group: idSchema.optional(),
  at: cellSchema,
  facing: cellSchema,
  /** Feet above the ground. */
  height: z.int().min(0).max(500),
  /** A hidden token is in play but off the TV. A staged one counts for nothing until it is revealed. */
  presence: z.enum(["shown", "hidden", "staged"]),
  /** Stands on the map without taking turns. */
  bystander: z.boolean(),
  miniature: z.boolean(),
  spent: z.object({ actions: z.int(), feet: z.number() }),
});
export type Token = z.infer<typeof tokenSchema>;

export const barrierSchema = inEncounter.extend({
  kind: z.enum(["wall", "door", "window", "low"]),
  from: pointSchema,
  to: pointSchema,
  door: z.enum(["closed", "open", "locked", "secret"]).optional(),
  /** The prop that brought it, and with which it goes. */
  prop: idSchema.optional(),
});
export type BarrierRecord = z.infer<typeof barrierSchema>;

/** Painted ground. A higher `order` lies on top. */
export const patchSchema = inEncounter.extend({
  order: z.number(),
  ground: groundSchema,
  difficult: z.boolean(),
  /** The floor of a sketched room or corridor, with which others merge. */
  room: z.boolean().optional(),
  polygons: z.array(z.array(pointSchema)),
});
export type Patch = z.infer<typeof patchSchema>;

export const propSchema = inEncounter.extend({
  kind: propKindSchema,
  at: pointSchema,
  size: z.number().positive(),
});
export type Prop = z.infer<typeof propSchema>;

export const strokeSchema = inEncounter.extend({ points: z.array(pointSchema), colour: z.string() });
export type Stroke = z.infer<typeof strokeSchema>;
