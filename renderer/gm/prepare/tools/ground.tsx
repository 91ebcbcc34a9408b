import { signal } from "@preact/signals";
import { Footprints, Paintbrush } from "lucide-preact";
import type { Command } from "../../../../rules/commands";
import type { LightLevel, Point } from "../../../../rules/geometry";
import { cellsUnderBrush } from "../../../../rules/geometry/grid/cell-patches";
import { type Ground, groundSchema } from "../../../../rules/records/encounter";
import type { Mark } from "../../../battlefield";
import type { Pointer } from "../../map/state/tools";
import { encounter, send } from "../../store";
import { BRIGHTEST_FIRST, BrushWidth, Choice, HeightStepper } from "./options";
import { previewing, type SketchTool, trace } from "./sketch-tool";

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

type Paint = Pick<Extract<Command, { type: "paintGround" }>, "ground" | "difficult" | "height" | "light">;

function brush(paintNow: () => Paint): Pick<SketchTool, "cursor" | "hover" | "press"> {
  // Where it has a rule or was laid by hand, ground follows the cells; otherwise it flows.
  function snaps({ alt }: Pointer): boolean {
    const { ground, difficult } = paintNow();
    return !ground || (!alt && (difficult || LAID.includes(ground)));
  }
  return {
    cursor: "crosshair",
    hover: previewing((pointer) => marksOf([pointer.at], snaps(pointer))),
    press(pressed) {
      const snap = snaps(pressed);
      return trace(pressed, {
        spacing: 0.4,
        show: (points) => marksOf(points, snap),
        finish: (points) =>
          void send({ type: "paintGround", ...paintNow(), points, width: width.peek(), snap }),
      });
    },
  };
}

const layer = signal<"surface" | "height" | "light">("surface");
const surface = signal<Ground>("dirt");
const height = signal(10);
const light = signal<LightLevel>("dark");

function GroundOptions() {
  return (
    <>
      <Choice label="What to paint" of={layer} among={["surface", "height", "light"]} />
      {layer.value === "surface" && <Choice label="Ground" of={surface} among={groundSchema.options} />}
      {layer.value === "light" && <Choice label="Light to paint" of={light} among={BRIGHTEST_FIRST} />}
      {layer.value === "height" && (
        <HeightStepper
          feet={height.value}
          onChange={(feet) => {
            height.value = feet;
          }}
        />
      )}
      <BrushWidth of={width} />
    </>
  );
}

export const groundTool: SketchTool = {
  name: "Ground",
  key: "g",
  icon: Paintbrush,
  advice: "Drag to paint. It covers what was there.",
  Options: GroundOptions,
  ...brush(() => {
    if (layer.peek() === "height") return { height: height.peek() };
    return layer.peek() === "light" ? { light: light.peek() } : { ground: surface.peek() };
  }),
};

const rough = signal<Ground>("rubble");

export const difficultTool: SketchTool = {
  name: "Difficult",
  key: "t",
  icon: Footprints,
  advice: "Drag to paint ground that costs 5 ft more a cell. Alt paints off the grid.",
  Options: () => (
    <>
      <Choice label="Ground" of={rough} among={groundSchema.options} />
      <BrushWidth of={width} />
    </>
  ),
  ...brush(() => ({ ground: rough.peek(), difficult: true })),
};
