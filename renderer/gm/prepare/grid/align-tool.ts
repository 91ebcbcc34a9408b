import {
  boxAround,
  cellsWithin,
  cornersOf,
  lengthBetween,
  type Point,
  type Rect,
  rectOf,
} from "../../../../rules/geometry";
import { minus, plus } from "../../../../rules/geometry/grid/vector";
import type { Mark } from "../../../battlefield";
import { type Alignment, alignment, realign } from "../../import/alignment";
import { field } from "../../map/state/field";
import type { Gesture, Pointer, Tool } from "../../map/state/tools";
import { axisBetween, countBetween, gridThrough } from "./pins";

const GRAB_PIXELS = 12;

/** Cells each way of the patches of grid that are picked out. */
const PATCH = 2;

function pin(pins: Point[], count?: number): void {
  realign(({ grid }) => {
    const [from, to] = pins;
    if (!from || !to) return { pins, grid: { ...grid, origin: from ?? grid.origin } };
    const isApart = axisBetween(grid.kind, from, to).span >= grid.size / 2;
    return {
      pins,
      grid: isApart ? gridThrough(grid.kind, from, to, count ?? countBetween(grid, from, to)) : grid,
    };
  });
}

function dragPin({ grid, pins }: Alignment, index: number): Gesture {
  const [from, to] = pins;
  const count = from && to && countBetween(grid, from, to);
  return { drag: ({ at }) => pin(pins.with(index, at), count) };
}

function pinOrSlide({ grid, pins }: Alignment, pressed: Pointer): Gesture {
  return {
    click: ({ at }) => pin(pins.length === 1 ? [...pins, at] : [at]),
    drag: ({ at }) =>
      realign(() => ({ pins: [], grid: { ...grid, origin: plus(grid.origin, minus(at, pressed.at)) } })),
  };
}

export const alignTool: Tool = {
  cursor: "crosshair",
  press(pressed) {
    const current = alignment.peek();
    const camera = field.peek()?.camera;
    if (!current || !camera) return undefined;
    const held = current.pins.findIndex(
      (at) => lengthBetween(camera.toScreen(at), pressed.client) < GRAB_PIXELS,
    );
    return held >= 0 ? dragPin(current, held) : pinOrSlide(current, pressed);
  },
};

/** The pins, and a bright patch of the grid at each and across the map, where any drift will show. */
export function alignmentMarks({ grid, pins }: Alignment, map: Pick<Rect, "width" | "height">): Mark[] {
  const shares = [0.15, 0.5, 0.85];
  const samples = shares.flatMap((x) => shares.map((y) => ({ x: x * map.width, y: y * map.height })));
  const cells = [...pins, ...samples].flatMap((centre) =>
    cellsWithin(grid, rectOf(boxAround([centre], (PATCH * grid.size) / 2))),
  );
  return [
    ...cells.map((cell): Mark => ({ kind: "polygon", tone: "accent", points: cornersOf(grid, cell) })),
    ...pins.map((at): Mark => ({ kind: "handle", tone: "party", at })),
  ];
}
