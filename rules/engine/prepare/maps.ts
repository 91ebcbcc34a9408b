import { z } from "zod";
import { command } from "../commands/command";
import { groundSchema, mapSchema } from "../records/encounter";
import { gridSchema, nameSchema, pictureSchema } from "../records/shapes";
import { campaignOf } from "../records/state";
import { barrierRow, barrierShapeSchema } from "./barriers";
import { addEncounter } from "./encounters";
import { addDrawn } from "./limits";
import { scaleToGrid } from "./reframe";
import { regrid } from "./regrid";

export const mapCommands = {
  /** Opens a new encounter on a map from a file. */
  importMap: command(
    z.object({ name: nameSchema, map: mapSchema, barriers: z.array(barrierShapeSchema) }),
    (play, { name, map, barriers }) => {
      addEncounter(play, { name, notes: "", map });
      const rows = barriers.map((shape) => barrierRow(play, shape));
      addDrawn(play, "barriers", rows);
      return `Import ${name}`;
    },
  ),

  /** Stretches a picture over the whole of the open map or, without one, takes its picture away. */
  setPicture: command(z.object({ picture: pictureSchema.optional() }), (play, { picture }) => {
    play.update("encounters", campaignOf(play.state).encounter, ({ map }) => {
      delete map.pictureArea;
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
