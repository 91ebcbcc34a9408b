import { z } from "zod";
import { Refusal } from "../basics/refusal";
import { command } from "../engine/core/command";
import type { State } from "../engine/core/state";
import { paintKnown } from "../perception/known-ground";
import { brushMask, rectMask } from "../perception/mask-shapes";
import { roomMask } from "../perception/room";
import type { Mask } from "../records/fog";
import { fogModeSchema } from "../records/fog";
import { openEncounter, rowsIn } from "../records/lookup";
import { MAP_EXTENT, pointSchema } from "../records/shapes";

const length = z
  .number()
  .min(0)
  .max(2 * MAP_EXTENT);

const areaSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("all") }),
  z.object({ kind: z.literal("room"), at: pointSchema }),
  z.object({ kind: z.literal("rect"), rect: pointSchema.extend({ width: length, height: length }) }),
  z.object({
    kind: z.literal("brush"),
    points: z.array(pointSchema).min(1).max(5_000),
    radius: z.number().positive().max(100),
  }),
]);
export type FogArea = z.infer<typeof areaSchema>;

/** The part of the open encounter's map that an area takes in. */
export function maskOf(state: State, area: FogArea): Mask {
  const { id, map } = openEncounter(state);
  switch (area.kind) {
    case "all":
      return rectMask({ x: 0, y: 0, ...map.size }, map.size);
    case "room":
      return roomMask(rowsIn(state.barriers, id), area.at, map.size);
    case "rect":
      return rectMask(area.rect, map.size);
    case "brush":
      return brushMask(area.points, area.radius, map.size);
  }
}

const MODE_STEPS = { none: "Turn the fog off", hand: "Fog by hand", sight: "Fog by sight" };

export const fogCommands = {
  setFog: command(z.object({ mode: fogModeSchema }), (play, { mode }) => {
    play.put("fog", [{ id: openEncounter(play.state).id, mode }]);
    return MODE_STEPS[mode];
  }),

  paintFog: command(z.object({ area: areaSchema, reveal: z.boolean() }), (play, { area, reveal }) => {
    const fog = play.state.fog.get(openEncounter(play.state).id);
    if (!fog || fog.mode === "none")
      throw new Refusal("This map has no fog. Choose fog by hand or by sight first.");
    paintKnown(play, fog, maskOf(play.state, area), reveal);
    return reveal ? "Reveal ground" : "Hide ground";
  }),
};
