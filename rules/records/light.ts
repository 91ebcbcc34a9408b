import { z } from "zod";
import { type Glow, LIGHT_LEVELS, MOST_LIGHT_FEET } from "../geometry";
import { idSchema, pointSchema } from "./shapes";

export const lightLevelSchema = z.enum(LIGHT_LEVELS);

const radiusSchema = z.number().min(0).max(MOST_LIGHT_FEET, `A light reaches at most ${MOST_LIGHT_FEET} ft.`);

/** Both radii are in feet from the light itself. */
export const glowSchema = z.object({ bright: radiusSchema, dim: radiusSchema });

export const TORCH: Glow = { bright: 20, dim: 40 };

/** A light that stands on the map. One that is carried is a condition. */
export const lightSchema = glowSchema.extend({
  id: idSchema,
  encounter: idSchema,
  at: pointSchema,
  /** Without one it is the colour of a flame. */
  colour: z
    .string()
    .regex(/^#[\da-f]{6}$/i)
    .optional(),
  /** It has been put out, or is yet to be lit. */
  out: z.boolean().optional(),
  /** The prop that it came with, and goes with. */
  prop: idSchema.optional(),
});
export type LightRecord = z.infer<typeof lightSchema>;
