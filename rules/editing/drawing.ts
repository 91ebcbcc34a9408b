import { z } from "zod";
import { Refusal } from "../basics/refusal";
import { command } from "../engine/core/command";
import type { State } from "../engine/core/state";
import { type Cell, cellAt, centreOf, type Point } from "../geometry";
import { samePoint } from "../geometry/grid/segments";
import { plus } from "../geometry/grid/vector";
import { campaignOf, openEncounter, rowsIn } from "../records/lookup";
import { mapFields } from "../records/map-fields";
import { idSchema, pointSchema } from "../records/shapes";
import { type Row, type TableName, tableSchemas } from "../records/tables";
import { freeBarriers } from "./barriers";
import { addDrawn, DRAWN_TABLES, MOST_BARRIERS, MOST_POINTS } from "./limits";
import { growToHold } from "./reframe";

const idsSchema = z
  .array(idSchema)
  .min(1)
  .max(2 * MOST_BARRIERS);

/** What these ids name on the open map, with the barriers that their props brought. */
export function drawnAmong(state: State, ids: readonly string[]) {
  const { encounter } = campaignOf(state);
  const chosen = new Set(ids);
  const isChosen = ({ id, prop }: { id: string; prop?: string }) => chosen.has(prop ?? id);
  return {
    barriers: rowsIn(state.barriers, encounter).filter(isChosen),
    patches: rowsIn(state.patches, encounter).filter(isChosen),
    props: rowsIn(state.props, encounter).filter(isChosen),
    strokes: rowsIn(state.strokes, encounter).filter(isChosen),
    lights: rowsIn(state.lights, encounter).filter(isChosen),
    pins: rowsIn(state.pins, encounter).filter(isChosen),
    zones: rowsIn(state.zones, encounter).filter(isChosen),
  };
}

export const drawingCommands = {
  drawStroke: command(
    z.object({
      points: z.array(pointSchema).min(1).max(MOST_POINTS),
      colour: z.string().regex(/^#[\da-f]{6}$/i),
    }),
    (play, stroke) => {
      const { encounter } = campaignOf(play.state);
      addDrawn(play, "strokes", [{ ...stroke, id: play.newId("stroke"), encounter }]);
      growToHold(play, stroke.points);
      return "Draw with the pen";
    },
  ),

  erase: command(z.object({ ids: idsSchema }), (play, { ids }) => {
    const drawn = drawnAmong(play.state, ids);
    for (const table of DRAWN_TABLES) {
      const gone = drawn[table].map(({ id }) => id);
      if (gone.length > 0) play.remove(table, gone);
    }
    return "Erase";
  }),

  moveDrawn: command(z.object({ ids: idsSchema, by: pointSchema }), (play, { ids, by }) => {
    const drawn = drawnAmong(play.state, ids);
    const reached: Point[] = [];
    const move = (point: Point) => {
      const moved = plus(point, by);
      reached.push(moved);
      return moved;
    };
    for (const table of DRAWN_TABLES) {
      const moved = drawn[table].map((row) =>
        mapFields<Row, Point>(tableSchemas[table], row, pointSchema, move),
      );
      play.put<TableName>(table, moved);
    }
    const { grid } = openEncounter(play.state).map;
    const moveCell = (cell: Cell) => cellAt(grid, move(centreOf(grid, cell)));
    const zones = drawn.zones.map((zone) => ({ ...zone, cells: zone.cells.map(moveCell) }));
    play.put("zones", zones);
    growToHold(play, reached);
    return "Move part of the map";
  }),

  /** Every barrier that ends at one point goes with it, so that no gap opens. */
  moveJoint: command(z.object({ from: pointSchema, to: pointSchema }), (play, joint) => {
    const move = (end: Point) => (samePoint(end, joint.from) ? joint.to : end);
    const moved = freeBarriers(play)
      .filter(({ from, to }) => samePoint(from, joint.from) || samePoint(to, joint.from))
      .map((barrier) => ({ ...barrier, from: move(barrier.from), to: move(barrier.to) }));
    if (moved.length === 0) throw new Refusal("No wall ends there.");
    const collapsed = moved.filter(({ from, to }) => samePoint(from, to)).map(({ id }) => id);
    play.put("barriers", moved);
    play.remove("barriers", collapsed);
    growToHold(play, [joint.to]);
    return "Move a corner";
  }),
};

/** Whether an encounter has any painted ground or props. */
export function isSketched({ patches, props }: State, encounter: string): boolean {
  return rowsIn(patches, encounter).some(({ ground }) => ground) || rowsIn(props, encounter).length > 0;
}
