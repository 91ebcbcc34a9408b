import { signal } from "@preact/signals";
import { Footprints, Paintbrush } from "lucide-preact";
import { cellsUnderBrush } from "../../../../rules/engine/prepare/cells";
import { type Ground, groundSchema } from "../../../../rules/engine/records/encounter";
import type { Point } from "../../../../rules/geometry";
import type { Mark } from "../../../battlefield";
import type { Pointer } from "../../map/tools";
import { encounter, send } from "../../store";
import { Choice, inFeet } from "./options";
import { previewing, type SketchTool, trace } from "./sketch-tool";

const WIDTHS = [1, 2, 3, 5];
const LAID: readonly Ground[] = ["flagstone", "planks"];

const width = signal(2);

function marksOf(points: readonly Point[], snap: boolean): Mark[] {
  const { grid } = encounter.peek().map;
  if (snap) return [{ kind: "cells", tone: "accent", cells: cellsUnderBrush(grid, points, width.peek()) }];
  const radius = (width.peek() * grid.size) / 2;
  return [
    { kind: "path", tone: "accent", points },
    ...points.slice(-1).map((at): Mark => ({ kind: "ring", tone: "accent", at, radius, fill: true })),
  ];
}

function brush(first: Ground, difficult: boolean): Omit<SketchTool, "name" | "key" | "icon" | "advice"> {
  const ground = signal(first);
  // Where it costs movement or was laid by hand, ground follows the cells; otherwise it flows.
  const snaps = ({ alt }: Pointer) => !alt && (difficult || LAID.includes(ground.peek()));
  return {
    Options: () => (
      <>
        <Choice label="Ground" of={ground} among={groundSchema.options} />
        <Choice label="Brush width" of={width} among={WIDTHS} name={inFeet} />
      </>
    ),
    cursor: "crosshair",
    hover: previewing((pointer) => marksOf([pointer.at], snaps(pointer))),
    press(pressed) {
      const snap = snaps(pressed);
      return trace(pressed, {
        spacing: 0.4,
        show: (points) => marksOf(points, snap),
        finish: (points) =>
          void send({
            type: "paintGround",
            ground: ground.peek(),
            difficult,
            points,
            width: width.peek(),
            snap,
          }),
      });
    },
  };
}

export const groundTool: SketchTool = {
  name: "Ground",
  key: "g",
  icon: Paintbrush,
  advice: "Drag to paint. It covers what was there, difficult ground too.",
  ...brush("dirt", false),
};

export const difficultTool: SketchTool = {
  name: "Difficult",
  key: "t",
  icon: Footprints,
  advice: "Drag to paint ground that costs 5 ft more a cell. Alt paints off the grid.",
  ...brush("rubble", true),
};
