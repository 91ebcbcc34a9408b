import { signal } from "@preact/signals";
import { Square } from "lucide-preact";
import { MOST_CELLS_AT_ONCE } from "../../../../rules/editing/limits";
import { boxAround, type Cell, cellAt, centreOf, FEET_PER_CELL } from "../../../../rules/geometry";
import { cellsBetween } from "../../../../rules/geometry/grid/cell-patches";
import { along } from "../../../../rules/geometry/grid/vector";
import { type Ground, groundSchema } from "../../../../rules/records/encounter";
import type { Mark } from "../../../battlefield";
import type { Pointer } from "../../map/state/tools";
import { encounter, send } from "../../store";
import { Choice } from "./options";
import { preview, previewing, type SketchTool } from "./sketch-tool";

export const floor = signal<Ground>("flagstone");

export const FloorChoice = () => <Choice label="Floor" of={floor} among={groundSchema.options} />;

export const cellUnderPointer = previewing(({ cell }) => [{ kind: "cells", tone: "accent", cells: [cell] }]);

/** A drag from corner to corner and a drag from cell to cell give the room that each seems to. */
function cornerCells(pressed: Pointer, { at }: Pointer): [Cell, Cell] {
  const { grid } = encounter.peek().map;
  const inset = (from: number, to: number) =>
    from + Math.sign(to - from) * Math.min(0.3 * grid.size, Math.abs(to - from) / 2);
  const corner = (from: Pointer["at"], to: Pointer["at"]) =>
    cellAt(grid, { x: inset(from.x, to.x), y: inset(from.y, to.y) });
  return [corner(pressed.at, at), corner(at, pressed.at)];
}

function marksOf(from: Cell, to: Cell): Mark[] {
  const { grid } = encounter.peek().map;
  const [start, end] = [centreOf(grid, from), centreOf(grid, to)];
  const box = boxAround([start, end], grid.size / 2);
  const across = Math.round((box.maxX - box.minX) / grid.size);
  const down = Math.round((box.maxY - box.minY) / grid.size);
  const text = `${across * FEET_PER_CELL} × ${down * FEET_PER_CELL} ft`;
  const cells = across * down <= MOST_CELLS_AT_ONCE ? cellsBetween(grid, from, to) : [];
  return [
    { kind: "cells", tone: "accent", cells },
    { kind: "label", tone: "accent", at: along(start, end, 0.5), text, place: "centre" },
  ];
}

export const roomTool: SketchTool = {
  name: "Room",
  key: "r",
  icon: Square,
  advice: "Drag from corner to corner. Rooms that overlap become one; rooms side by side share a wall.",
  Options: FloorChoice,
  cursor: "crosshair",
  hover: cellUnderPointer,
  press: (pressed) => ({
    drag: (pointer) => preview(marksOf(...cornerCells(pressed, pointer))),
    drop(pointer) {
      const [from, to] = cornerCells(pressed, pointer);
      void send({ type: "drawRoom", from, to, ground: floor.peek() });
    },
    end: () => preview([]),
  }),
};
