import { z } from "zod";
import { command } from "../engine/core/command";
import { groundSchema, mapSchema, patchSchema } from "../records/encounter";
import { campaignOf } from "../records/lookup";
import { gridSchema, nameSchema, notesSchema, pictureSchema, pointSchema } from "../records/shapes";
import { barrierRow, barrierShapeSchema } from "./barriers";
import { addEncounter, removeUntouchedFirst } from "./encounters";
import { addLights, lightShapeSchema } from "./lights";
import { addDrawn } from "./limits";
import { addPins, pinShapeSchema } from "./pins";
import { addProps } from "./props";
import { scaleToGrid } from "./reframe";
import { regrid } from "./regrid";

/** Thin enough to stand on a crossing and leave the four cells round it free. */
const PILLAR_CELLS = 0.5;

export const mapCommands = {
  /** Opens a new encounter on a map from a file. */
  importMap: command(
    z.object({
      name: nameSchema,
      map: mapSchema,
      barriers: z.array(barrierShapeSchema),
      lights: z.array(lightShapeSchema).default([]),
      pins: z.array(pinShapeSchema).default([]),
      notes: notesSchema.default(""),
      patches: z.array(patchSchema.omit({ id: true, encounter: true, order: true })).default([]),
      pillars: z.array(pointSchema).default([]),
    }),
    (play, { name, notes, map, barriers, lights, pins, patches, pillars }) => {
      // Walls that came without their picture keep its place, however the map grows meanwhile.
      const pictureArea = map.pictureArea ?? (map.picture ? undefined : { x: 0, y: 0, ...map.size });
      const { id: encounter } = addEncounter(play, { name, notes, map: { ...map, pictureArea } });
      const rows = barriers.map((shape) => barrierRow(play, shape));
      addDrawn(play, "barriers", rows);
      // A map with walls has rooms that the players must not see before they get there.
      if (rows.length > 0) play.put("fog", [{ id: encounter, mode: "sight" }]);
      addLights(play, lights);
      addPins(play, pins);
      const laid = patches.map((patch, order) => ({ ...patch, id: play.newId("patch"), encounter, order }));
      addDrawn(play, "patches", laid);
      addProps(play, "pillar", pillars, PILLAR_CELLS);
      scaleToGrid(play);
      removeUntouchedFirst(play);
      return `Import ${name}`;
    },
  ),

  /** Puts a picture where the open map's last one lay or, without one, takes its picture away. */
  setPicture: command(z.object({ picture: pictureSchema.optional() }), (play, { picture }) => {
    play.update("encounters", campaignOf(play.state).encounter, ({ map }) => {
      if (picture) map.picture = picture;
      else delete map.picture;
    });
    return picture ? "Set the map’s picture" : "Remove the map’s picture";
  }),

  setBaseGround: command(z.object({ ground: groundSchema.optional() }), (play, { ground }) => {
    play.update("encounters", campaignOf(play.state).encounter, ({ map }) => {
      if (ground) map.ground = ground;
      else delete map.ground;
    });
    return "Change the ground";
  }),

  setGrid: command(z.object({ grid: gridSchema }), (play, { grid }) => {
    regrid(play, grid);
    scaleToGrid(play);
    return "Change the grid";
  }),
};
