import { signal } from "@preact/signals";
import { TreeDeciduous } from "lucide-preact";
import { anchorAt, middleOf, type Point, type Size } from "../../../../rules/geometry";
import { type PropKind, propKindSchema } from "../../../../rules/records/encounter";
import type { Pointer } from "../../map/state/tools";
import { encounter, send } from "../../store";
import { Choice, inFeet } from "./options";
import { previewing, type SketchTool } from "./sketch-tool";

const SIZES: Size[] = [1, 2, 3];

const kind = signal<PropKind>("pillar");
const size = signal<Size>(1);

function placeAt({ at, alt }: Pointer): Point {
  const { grid } = encounter.peek().map;
  return alt ? at : middleOf(grid, { at: anchorAt(grid, at, size.peek()), size: size.peek() });
}

function stamp(pointer: Pointer): void {
  void send({ type: "stampProps", kind: kind.peek(), at: [placeAt(pointer)], size: size.peek() });
}

const showPlace = previewing((pointer) => {
  const radius = (size.peek() * encounter.peek().map.grid.size) / 2;
  return [{ kind: "ring", tone: "accent", at: placeAt(pointer), radius, fill: true }];
});

export const propTool: SketchTool = {
  name: "Prop",
  key: "o",
  icon: TreeDeciduous,
  advice:
    "Click to place. Tall things block, low ones give cover, and fires give light. Alt places off the grid.",
  Options: () => (
    <>
      <Choice label="Prop" of={kind} among={propKindSchema.options} />
      <Choice label="Prop size" of={size} among={SIZES} name={inFeet} />
    </>
  ),
  cursor: "crosshair",
  hover: showPlace,
  press: () => ({ click: stamp, drag: showPlace, drop: stamp }),
};
