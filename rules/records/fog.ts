import { z } from "zod";
import { idSchema } from "./shapes";

export const fogModeSchema = z.enum(["none", "hand", "sight"]);
export type FogMode = z.infer<typeof fogModeSchema>;

/** An area, as the rising dot numbers at which it starts and stops by turns. Equal areas have equal masks. */
export type Mask = readonly number[];

// One loop, since a schema for each of a mask's thousands of numbers would slow every move.
const maskSchema = z.custom<Mask>(
  (edges) =>
    Array.isArray(edges) &&
    edges.length % 2 === 0 &&
    edges.every((edge, index) => Number.isInteger(edge) && edge > (edges[index - 1] ?? -1)),
);

/** An encounter with fog has one of these, under its own id. */
export const fogSchema = z.object({ id: idSchema, mode: fogModeSchema });
export type Fog = z.infer<typeof fogSchema>;

/**
 * One strip of the ground that the players know. Each mode keeps its own ground, so that
 * changing to fog by hand does not uncover the foes in rooms that the party has left.
 */
export const knownGroundSchema = z.object({
  id: idSchema,
  encounter: idSchema,
  mode: fogModeSchema,
  mask: maskSchema,
});
