import { z } from "zod";
import { command } from "../engine/core/command";
import type { Play } from "../engine/core/play";
import { type LightRecord, lightLevelSchema, lightSchema } from "../records/light";
import { campaignOf, rowOf } from "../records/lookup";
import { idSchema } from "../records/shapes";
import { addDrawn, MOST_LIGHTS } from "./limits";
import { growToHold } from "./reframe";

export const lightShapeSchema = lightSchema.omit({ id: true, encounter: true, prop: true });

export function addLights(play: Play, shapes: readonly Omit<LightRecord, "id" | "encounter">[]): void {
  const { encounter } = campaignOf(play.state);
  const rows = shapes.map((shape) => ({ ...shape, id: play.newId("light"), encounter }));
  addDrawn(play, "lights", rows);
}

export const lightCommands = {
  /** The light on all of the open map that is not painted otherwise. */
  setLight: command(z.object({ light: lightLevelSchema }), (play, { light }) => {
    play.update("encounters", campaignOf(play.state).encounter, (encounter) => {
      encounter.light = light;
    });
    return `Make the map ${light}`;
  }),

  placeLight: command(lightShapeSchema, (play, { at, bright, dim, colour, out }) => {
    addLights(play, [{ at, bright, dim, colour, out }]);
    growToHold(play, [at]);
    return "Place a light";
  }),

  editLights: command(
    z.object({
      lights: z.array(idSchema).min(1).max(MOST_LIGHTS),
      changes: lightShapeSchema.omit({ at: true }).partial(),
    }),
    (play, { lights, changes }) => {
      const edited = lights.map((id) => ({ ...rowOf(play.state, "lights", id), ...changes }));
      play.put("lights", edited);
      return changes.out ? "Put out a light" : "Change a light";
    },
  ),
};
