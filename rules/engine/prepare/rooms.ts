import { z } from "zod";
import { type Cell, cellKey, centreOf, cornersOf, type Grid, spatialIndex } from "../../geometry";
import { minus, plus } from "../../geometry/vector";
import { command } from "../commands/command";
import type { Play } from "../play/play";
import { type Ground, groundSchema } from "../records/encounter";
import { cellSchema } from "../records/shapes";
import { openEncounter, rowsIn } from "../records/state";
import { barrierRow, boxOf, cutGaps, freeBarriers } from "./barriers";
import { type Border, bordersOf, cellsBetween, cellsThrough, distinct } from "./cells";
import { addPatch } from "./ground";
import { patchFinder } from "./ground-layers";
import { addDrawn, checkCellCount, MOST_POINTS } from "./limits";
import { growToHold } from "./reframe";
import { remainsOf } from "./segments";

/** Whether a cell is already the floor of a room or corridor. */
function builtCells(play: Play): (cell: Cell) => boolean {
  const { id, map } = openEncounter(play.state);
  const floorAt = patchFinder(rowsIn(play.state.patches, id).filter(({ room }) => room));
  return (cell) => floorAt(centreOf(map.grid, cell)) !== undefined;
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

/** Floors these cells, clears the walls between them, and walls them in wherever they are not left open. */
function build(
  play: Play,
  cells: readonly Cell[],
  ground: Ground,
  isOpen: (border: Border) => boolean,
): void {
  const { grid } = openEncounter(play.state).map;
  const own = new Set(cells.map(cellKey));
  const borders = cells.flatMap((cell) => bordersOf(grid, cell));
  const { inner = [], outer = [] } = Object.groupBy(borders, ({ beyond }) =>
    own.has(cellKey(beyond)) ? "inner" : "outer",
  );
  cutGaps(play, freeBarriers(play), inner);
  const closed = outer.filter((border) => !isOpen(border));
  wallUp(play, closed);
  const polygons = cells.map((cell) => cornersOf(grid, cell));
  addPatch(play, { ground, difficult: false, room: true, polygons });
  growToHold(play, polygons.flat());
}

/** The cell straight on from the last of a way, if the way stops just short of a room. */
function roomAhead(way: readonly Cell[], isBuilt: (cell: Cell) => boolean): Cell[] {
  const [before, last] = way.slice(-2);
  if (!before || !last || isBuilt(last)) return [];
  return [plus(last, minus(last, before))].filter(isBuilt);
}

function countBetween(grid: Grid, from: Cell, to: Cell): number {
  const { x, y } = minus(centreOf(grid, to), centreOf(grid, from));
  return (Math.abs(x) / grid.size + 1) * (Math.abs(y) / grid.size + 1);
}

export const roomCommands = {
  /** Rooms that overlap become one. Rooms that adjoin share a wall, and a room within another has its own. */
  drawRoom: command(
    z.object({ from: cellSchema, to: cellSchema, ground: groundSchema }),
    (play, { from, to, ground }) => {
      const { grid } = openEncounter(play.state).map;
      checkCellCount(countBetween(grid, from, to));
      const cells = cellsBetween(grid, from, to);
      const isBuilt = builtCells(play);
      const isWithinAnother = cells.every(isBuilt);
      build(
        play,
        cells,
        ground,
        ({ inside, beyond }) => !isWithinAnother && isBuilt(inside) && isBuilt(beyond),
      );
      return "Draw a room";
    },
  ),

  /** It opens into every room that it enters or runs up against, and keeps the walls of those it passes. */
  drawCorridor: command(
    z.object({ through: z.array(cellSchema).min(1).max(MOST_POINTS), ground: groundSchema }),
    (play, { through, ground }) => {
      const { grid } = openEncounter(play.state).map;
      const way = cellsThrough(grid, through);
      checkCellCount(way.length);
      const isBuilt = builtCells(play);
      const cells = distinct([...roomAhead(way.toReversed(), isBuilt), ...way, ...roomAhead(way, isBuilt)]);
      const fresh = cells.filter((cell) => !isBuilt(cell));
      const onWay = new Set(cells.map(cellKey));
      const isOnWay = ({ beyond }: Border) => onWay.has(cellKey(beyond));
      const openings = cells.flatMap((cell) => bordersOf(grid, cell)).filter(isOnWay);
      const allButDoors = freeBarriers(play).filter(({ kind }) => kind !== "door");
      cutGaps(play, allButDoors, openings);
      if (fresh.length > 0) build(play, fresh, ground, isOnWay);
      return "Draw a corridor";
    },
  ),
};
