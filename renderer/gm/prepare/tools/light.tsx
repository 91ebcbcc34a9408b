import { signal } from "@preact/signals";
import { Flame } from "lucide-preact";
import { centreOf, FEET_PER_CELL, type Glow, type Point } from "../../../../rules/geometry";
import { TORCH } from "../../../../rules/records/light";
import type { Mark } from "../../../battlefield";
import type { Pointer } from "../../map/state/tools";
import { encounter, send } from "../../store";
import { Segmented } from "../../ui";
import { previewing, type SketchTool } from "./sketch-tool";

const GLOWS = [
  { label: "Candle", value: { bright: 5, dim: 10 } },
  { label: "Lamp", value: { bright: 10, dim: 20 } },
  { label: "Torch", value: TORCH },
  { label: "Bonfire", value: { bright: 30, dim: 60 } },
].map((each) => ({ ...each, note: `Bright for ${each.value.bright} ft, dim for ${each.value.dim} ft` }));

const glow = signal<Glow>(TORCH);

export function GlowChoice({ value, onChange }: { value: Glow; onChange(glow: Glow): void }) {
  const known = GLOWS.find((each) => each.value.bright === value.bright && each.value.dim === value.dim);
  return <Segmented label="Light" value={known?.value ?? value} options={GLOWS} onChange={onChange} />;
}

export function reachMarks(at: Point, { bright, dim }: Glow): Mark[] {
  const unitsPerFoot = encounter.peek().map.grid.size / FEET_PER_CELL;
  return [
    { kind: "ring", tone: "warning", at, radius: bright * unitsPerFoot },
    { kind: "ring", tone: "warning", at, radius: dim * unitsPerFoot, dashed: true },
  ];
}

const placeAt = ({ at, cell, alt }: Pointer): Point => (alt ? at : centreOf(encounter.peek().map.grid, cell));

const showPlace = previewing((pointer) => reachMarks(placeAt(pointer), glow.peek()));

function place(pointer: Pointer): void {
  void send({ type: "placeLight", at: placeAt(pointer), ...glow.peek() });
}

export const lightTool: SketchTool = {
  name: "Light",
  key: "f",
  icon: Flame,
  advice: "Click to place a light. It shows where the map is dim or dark. Alt places off the grid.",
  Options: () => (
    <GlowChoice
      value={glow.value}
      onChange={(chosen) => {
        glow.value = chosen;
      }}
    />
  ),
  cursor: "crosshair",
  hover: showPlace,
  press: () => ({ click: place, drag: showPlace, drop: place }),
};
