import { z } from "zod";
import { cornersOf, type Grid, type Point, type Segment } from "../../geometry";
import { boxAround, boxesTouch, lowest } from "../../geometry/vector";
import { command } from "../commands/command";
import type { Play } from "../play/play";
import { groundSchema, type Patch } from "../records/encounter";
import { pointSchema } from "../records/shapes";
import { campaignOf, openEncounter, rowsIn } from "../records/state";
import { cellsUnderBrush } from "./cells";
import { addDrawn, checkCellCount, MOST_CELLS_AT_ONCE, MOST_POINTS } from "./limits";
import { growToHold } from "./reframe";
import { lengthThrough, segmentsThrough } from "./segments";

const CORNERS_PER_END = 9;

const hundredths = (value: number) => Math.round(value * 100) / 100;

/** The shape that a round brush leaves along a segment. */
function sweptBy({ from, to }: Segment, radius: number): Point[] {
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const end = (centre: Point, facing: number) =>
    Array.from({ length: CORNERS_PER_END }, (_, corner) => {
      const angle = facing + Math.PI * (corner / (CORNERS_PER_END - 1) - 0.5);
      return {
        x: hundredths(centre.x + radius * Math.cos(angle)),
        y: hundredths(centre.y + radius * Math.sin(angle)),
      };
    });
  return [...end(to, heading), ...end(from, heading + Math.PI)];
}

const brushSchema = z.object({
  points: z.array(pointSchema).min(1).max(MOST_POINTS),
  /** In cells. */
  width: z.number().min(0.5).max(9),
  /** Whole cells, rather than a round brush. */
  snap: z.boolean(),
});

function brushed(grid: Grid, { points, width, snap }: z.infer<typeof brushSchema>): Point[][] {
  if (snap) return cellsUnderBrush(grid, points, width).map((cell) => cornersOf(grid, cell));
  return segmentsThrough(points).map((segment) => sweptBy(segment, (width * grid.size) / 2));
}

function topPatch({ state }: Play): Patch | undefined {
  return lowest(rowsIn(state.patches, campaignOf(state).encounter), ({ order }) => -order);
}

export function addPatch(play: Play, parts: Omit<Patch, "id" | "encounter" | "order">): void {
  const { encounter } = campaignOf(play.state);
  const top = topPatch(play)?.order ?? 0;
  addDrawn(play, "patches", [{ ...parts, id: play.newId("patch"), encounter, order: top + 1 }]);
}

/** A stroke that carries on the last one joins it, so that no shore runs through the middle of a pond. */
function paint(play: Play, stroke: Pick<Patch, "ground" | "difficult" | "polygons">): void {
  const last = topPatch(play);
  const isAlike = last && !last.room && last.ground === stroke.ground && last.difficult === stroke.difficult;
  const reach = boxAround(stroke.polygons.flat());
  const touches = (polygon: Point[]) => boxesTouch(boxAround(polygon), reach);
  if (isAlike && last.polygons.length < MOST_CELLS_AT_ONCE && last.polygons.some(touches)) {
    play.put("patches", [{ ...last, polygons: [...last.polygons, ...stroke.polygons] }]);
  } else {
    addPatch(play, stroke);
  }
}

export const groundCommands = {
  paintGround: command(
    brushSchema.extend({ ground: groundSchema, difficult: z.boolean().default(false) }),
    (play, { ground, difficult, ...brush }) => {
      const { grid } = openEncounter(play.state).map;
      checkCellCount((lengthThrough(brush.points) / grid.size) * brush.width);
      paint(play, { ground, difficult, polygons: brushed(grid, brush) });
      growToHold(play, brush.points);
      return difficult ? "Paint difficult ground" : `Paint ${ground}`;
    },
  ),
};
