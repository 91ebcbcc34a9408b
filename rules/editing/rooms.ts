import { z } from "zod";
import { command } from "../engine/core/command";
import type { Play } from "../engine/core/play";
import { type Cell, cellKey, centreOf, cornersOf, type Grid, spatialIndex } from "../geometry";
import { type Border, bordersOf, cellsBetween, cellsThrough, distinct } from "../geometry/grid/cell-patches";
import { lengthThrough, remainsOf } from "../geometry/grid/segments";
import { minus, plus } from "../geometry/grid/vector";
import { type Ground, groundSchema, type Patch } from "../records/encounter";
import { patchFinder } from "../records/ground-layers";
import { openEncounter, rowsIn } from "../records/lookup";
import { cellSchema } from "../records/shapes";
import { barrierRow, boxOf, cutGaps, freeBarriers } from "./barriers";
import { addPatch } from "./ground";
import { addDrawn, checkCellCount, MOST_POINTS } from "./limits";
import { growToHold } from "./reframe";

/** The room or corridor that a cell is already part of, if any. */
type RoomAt = (cell: Cell) => Patch | undefined;

function roomsOf(play: Play): RoomAt {
  const { id, map } = openEncounter(play.state);
  const floorAt = patchFinder(rowsIn(play.state.patches, id).filter(({ room }) => room));
  return (cell) => floorAt(centreOf(map.grid, cell));
}

/** The borders of these cells: those between two of them, and those round the outside. */
function bordersAmong(grid: Grid, cells: readonly Cell[]): { inner: Border[]; outer: Border[] } {
  const own = new Set(cells.map(cellKey));
  const borders = cells.flatMap((cell) => bordersOf(grid, cell));
  const isInner = ({ beyond }: Border) => own.has(cellKey(beyond));
  return { inner: borders.filter(isInner), outer: borders.filter((border) => !isInner(border)) };
}

/** Walls up the parts of these borders that have nothing on them yet. */
function wallUp(play: Play, borders: readonly Border[]): void {
  const standingNear = spatialIndex(freeBarriers(play), boxOf);
  const walls = borders.flatMap(({ from, to }) => {
    let bare = [{ from, to }];
    for (const standing of standingNear(boxOf({ from, to }))) {
      bare = bare.flatMap((piece) => remainsOf(piece, standing) ?? [piece]);
    }
    return bare.map((piece) => barrierRow(play, { ...piece, kind: "wall" }));
  });
  addDrawn(play, "barriers", walls);
}

function layFloor(play: Play, cells: readonly Cell[], ground: Ground): void {
  const { grid } = openEncounter(play.state).map;
  const polygons = cells.map((cell) => cornersOf(grid, cell));
  addPatch(play, { ground, difficult: false, room: true, polygons });
  growToHold(play, polygons.flat());
}

function drawRoom(play: Play, cells: readonly Cell[], ground: Ground): void {
  const roomAt = roomsOf(play);
  const { inner, outer } = bordersAmong(openEncounter(play.state).map.grid, cells);
  const isWithinAnother = cells.every(roomAt);
  const merged = new Set(isWithinAnother ? [] : cells.flatMap((cell) => roomAt(cell) ?? []));
  const meetsMerged = ({ beyond }: Border) => {
    const room = roomAt(beyond);
    return room !== undefined && merged.has(room);
  };
  const isInterior = ({ inside, beyond }: Border) => !isWithinAnother && roomAt(inside) && roomAt(beyond);
  const seams = outer.filter((border) => meetsMerged(border) && !isInterior(border));
  const outline = outer.filter((border) => !meetsMerged(border) && !isInterior(border));
  cutGaps(play, freeBarriers(play), [...inner, ...seams]);
  wallUp(play, outline);
  layFloor(play, cells, ground);
}

/** The cell straight on from the last of a way, if the way stops just short of a room. */
function roomAhead(way: readonly Cell[], roomAt: RoomAt): Cell[] {
  const [before, last] = way.slice(-2);
  if (!before || !last || roomAt(last)) return [];
  return [plus(last, minus(last, before))].filter(roomAt);
}

function drawCorridor(play: Play, way: readonly Cell[], ground: Ground): void {
  const roomAt = roomsOf(play);
  const cells = distinct([...roomAhead(way.toReversed(), roomAt), ...way, ...roomAhead(way, roomAt)]);
  const { inner, outer } = bordersAmong(openEncounter(play.state).map.grid, cells);
  // A hex at the corridor's mouth meets its room on two or three sides, and all of them open.
  const meeting = ({ inside, beyond }: Border) => `${cellKey(inside)} ${roomAt(beyond)?.id}`;
  const mouths = new Set(inner.filter(({ beyond }) => roomAt(beyond)).map(meeting));
  const sides = outer.filter(({ inside }) => !roomAt(inside));
  const { open = [], closed = [] } = Object.groupBy(sides, (side) =>
    mouths.has(meeting(side)) ? "open" : "closed",
  );
  const allButDoors = freeBarriers(play).filter(({ kind }) => kind !== "door");
  cutGaps(play, allButDoors, [...inner, ...open]);
  wallUp(play, closed);
  const fresh = cells.filter((cell) => !roomAt(cell));
  if (fresh.length > 0) layFloor(play, fresh, ground);
}

export const roomCommands = {
  /** Rooms that overlap become one. Rooms that adjoin share a wall, and a room within another has its own. */
  drawRoom: command(
    z.object({ from: cellSchema, to: cellSchema, ground: groundSchema }),
    (play, { from, to, ground }) => {
      const { grid } = openEncounter(play.state).map;
      const { x, y } = minus(centreOf(grid, to), centreOf(grid, from));
      checkCellCount((Math.abs(x) / grid.size + 1) * (Math.abs(y) / grid.size + 1));
      drawRoom(play, cellsBetween(grid, from, to), ground);
      return "Draw a room";
    },
  ),

  /** It opens into every room that it enters or runs up against, and keeps the walls of those it passes. */
  drawCorridor: command(
    z.object({ through: z.array(cellSchema).min(1).max(MOST_POINTS), ground: groundSchema }),
    (play, { through, ground }) => {
      checkCellCount(lengthThrough(through));
      drawCorridor(play, cellsThrough(openEncounter(play.state).map.grid, through), ground);
      return "Draw a corridor";
    },
  ),
};
