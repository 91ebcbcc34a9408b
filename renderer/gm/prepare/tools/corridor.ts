import { Route } from "lucide-preact";
import { type Cell, centreOf, lengthBetween, sameCell } from "../../../../rules/geometry";
import { cellsThrough } from "../../../../rules/geometry/grid/cell-patches";
import type { Pointer } from "../../map/state/tools";
import { encounter, send } from "../../store";
import { cellUnderPointer, FloorChoice, floor } from "./room";
import { preview, type SketchTool } from "./sketch-tool";

/** In cells. A hand that wavers over a cell's edge does not widen the corridor. */
const NEAR_CENTRE = 0.45;

/** Going back over the way takes it back. */
function extended(way: Cell[], cell: Cell): Cell[] {
  const visited = way.findIndex((each) => sameCell(each, cell));
  const isRetreat = visited >= 0 && visited >= way.length - 4;
  return isRetreat ? way.slice(0, visited + 1) : cellsThrough(encounter.peek().map.grid, [...way, cell]);
}

function isNearCentre({ at, cell }: Pointer): boolean {
  const { grid } = encounter.peek().map;
  return lengthBetween(at, centreOf(grid, cell)) <= NEAR_CENTRE * grid.size;
}

export const corridorTool: SketchTool = {
  name: "Corridor",
  key: "c",
  icon: Route,
  advice: "Drag along its way. It opens into the rooms that it starts in, crosses or ends at.",
  Options: FloorChoice,
  cursor: "crosshair",
  hover: cellUnderPointer,
  press(pressed) {
    let way = [pressed.cell];
    return {
      drag(pointer) {
        if (isNearCentre(pointer)) way = extended(way, pointer.cell);
        preview([{ kind: "cells", tone: "accent", cells: extended(way, pointer.cell) }]);
      },
      drop: ({ cell }) =>
        void send({ type: "drawCorridor", through: extended(way, cell), ground: floor.peek() }),
      end: () => preview([]),
    };
  },
};
