import { z } from "zod";
import { command } from "../engine/core/command";
import { cornersOf } from "../geometry";
import { distinct } from "../geometry/grid/cell-patches";
import { openEncounter, rowOf } from "../records/lookup";
import { idSchema } from "../records/shapes";
import { zoneSchema, zoneTermsSchema } from "../records/zone";
import { addDrawn, checkCellCount } from "./limits";
import { growToHold } from "./reframe";

export const zoneCommands = {
  /** Lays a zone, or a trap, that is part of the open map. */
  prepareZone: command(
    z.object({ zone: zoneTermsSchema, cells: zoneSchema.shape.cells }),
    (play, { zone, cells }) => {
      checkCellCount(cells.length);
      const { id: encounter, map } = openEncounter(play.state);
      const row = {
        ...zone,
        id: play.newId("zone"),
        encounter,
        cells: distinct(cells),
        prepared: true,
        touched: [],
      };
      addDrawn(play, "zones", [row]);
      growToHold(
        play,
        cells.flatMap((cell) => cornersOf(map.grid, cell)),
      );
      return `Place ${zone.name}`;
    },
  ),

  editZone: command(z.object({ id: idSchema, zone: zoneTermsSchema }), (play, { id, zone }) => {
    const { feature: _, ...before } = rowOf(play.state, "zones", id);
    play.put("zones", [{ ...before, ...zone }]);
    return `Change ${before.name}`;
  }),
};
