import { signal } from "@preact/signals";
import { BrickWall, DoorClosed, Fence, Grid2x2 } from "lucide-preact";
import type { BarrierStyle } from "../../../../rules/editing/barriers";
import { along, FEET_PER_CELL, type Segment } from "../../../../rules/geometry";
import { bordersOf } from "../../../../rules/geometry/grid/cell-patches";
import { distanceTo, lengthOf, samePoint, shareAlong } from "../../../../rules/geometry/grid/segments";
import { lowest } from "../../../../rules/geometry/grid/vector";
import type { Mark } from "../../../battlefield";
import type { Pointer, Tool } from "../../map/state/tools";
import { encounter, send } from "../../store";
import { barrierAt } from "./drawn";
import { Choice } from "./options";
import { preview, previewing, type SketchTool } from "./sketch-tool";
import { snapped } from "./snapping";

const DOOR_STATES = ["closed", "open", "locked", "secret"] as const;

const door = signal<(typeof DOOR_STATES)[number]>("closed");

/** What a click takes: a whole opening, a cell's length of a wall, or else the nearest side of the cell. */
function pieceAt({ at, cell }: Pointer): Segment | undefined {
  const { grid } = encounter.peek().map;
  const barrier = barrierAt(at, 0.3 * grid.size);
  if (!barrier) return lowest(bordersOf(grid, cell), (side) => distanceTo(side, at));
  if (barrier.kind === "door" || barrier.kind === "window") return barrier;
  const pieces = Math.max(1, Math.round(lengthOf(barrier) / grid.size));
  const index = Math.min(pieces - 1, Math.max(0, Math.floor(shareAlong(barrier, at) * pieces)));
  const { from, to } = barrier;
  return { from: along(from, to, index / pieces), to: along(from, to, (index + 1) / pieces) };
}

function marksOf(segment: Segment): Mark[] {
  const { from, to } = segment;
  const feet = Math.round((lengthOf(segment) / encounter.peek().map.grid.size) * FEET_PER_CELL);
  return [
    { kind: "line", tone: "accent", from, to },
    { kind: "handle", tone: "accent", at: from },
    { kind: "handle", tone: "accent", at: to },
    { kind: "label", tone: "accent", at: along(from, to, 0.5), text: `${feet} ft`, offset: 0.3 },
  ];
}

function drawing(style: () => BarrierStyle): Tool {
  function draw(segment: Segment | undefined): void {
    if (segment) void send({ type: "drawBarrier", ...style(), points: [segment.from, segment.to] });
  }
  return {
    cursor: "crosshair",
    hover: previewing((pointer) => {
      const piece = pieceAt(pointer);
      const start: Mark = { kind: "handle", tone: "accent", at: snapped(pointer) };
      return piece
        ? [{ kind: "line", tone: "accent", from: piece.from, to: piece.to, dashed: true }, start]
        : [start];
    }),
    press(pressed) {
      const from = snapped(pressed);
      return {
        click: () => draw(pieceAt(pressed)),
        drag: (pointer) => preview(marksOf({ from, to: snapped(pointer) })),
        drop(pointer) {
          const to = snapped(pointer);
          if (!samePoint(from, to)) draw({ from, to });
        },
        end: () => preview([]),
      };
    },
  };
}

const HOW = "Drag a length, or click for one side of a cell. Alt frees it from the grid.";

export const wallTool: SketchTool = {
  name: "Wall",
  key: "w",
  icon: BrickWall,
  advice: `Stops movement, sight and attacks. ${HOW}`,
  ...drawing(() => ({ kind: "wall" })),
};

export const doorTool: SketchTool = {
  name: "Door",
  key: "d",
  icon: DoorClosed,
  advice: "Click a wall to cut a door in it, or drag a wider one. The players see a secret door as wall.",
  Options: () => <Choice label="Door" of={door} among={DOOR_STATES} />,
  ...drawing(() => ({ kind: "door", door: door.peek() })),
};

export const windowTool: SketchTool = {
  name: "Window",
  key: "i",
  icon: Grid2x2,
  advice: `Stops movement but not sight, and gives cover. ${HOW}`,
  ...drawing(() => ({ kind: "window" })),
};

export const lowTool: SketchTool = {
  name: "Low wall",
  key: "l",
  icon: Fence,
  advice: `Costs 5 ft to cross, and gives cover. ${HOW}`,
  ...drawing(() => ({ kind: "low" })),
};
