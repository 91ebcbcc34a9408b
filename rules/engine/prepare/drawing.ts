import { z } from "zod";
import type { Point } from "../../geometry";
import { plus } from "../../geometry/vector";
import { command } from "../commands/command";
import { Refusal } from "../play/refusal";
import { idSchema, pointSchema } from "../records/shapes";
import { campaignOf, rowsIn, type State } from "../records/state";
import { freeBarriers } from "./barriers";
import { addDrawn, DRAWN_TABLES, MOST_BARRIERS, MOST_POINTS } from "./limits";
import { growToHold } from "./reframe";
import { samePoint } from "./segments";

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
    play.put(
      "barriers",
      drawn.barriers.map((row) => ({ ...row, from: move(row.from), to: move(row.to) })),
    );
    play.put(
      "patches",
      drawn.patches.map((row) => ({ ...row, polygons: row.polygons.map((each) => each.map(move)) })),
    );
    play.put(
      "props",
      drawn.props.map((row) => ({ ...row, at: move(row.at) })),
    );
    play.put(
      "strokes",
      drawn.strokes.map((row) => ({ ...row, points: row.points.map(move) })),
    );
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
  return rowsIn(patches, encounter).length > 0 || rowsIn(props, encounter).length > 0;
}
