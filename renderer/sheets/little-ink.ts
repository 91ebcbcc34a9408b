import type { MapPlan } from "../../rules/views/paper/map-plan";
import { createPen, type Pen } from "../battlefield/canvas";

/** In cells. What is broader than about this is a surface, and is left white. */
const WIDEST_LINE = 0.05;

/** The plan without its floors' textures. Water, bad ground and heights matter in play, and stay with whatever is laid over them. */
export function withBareFloors(plan: MapPlan): MapPlan {
  const first = plan.patches.findIndex(
    ({ ground, difficult, height }) => ground === "water" || difficult || height,
  );
  const patches = first < 0 ? [] : plan.patches.slice(first);
  return plan.map.picture ? plan : { ...plan, map: { ...plan.map, ground: undefined }, patches };
}

/** Turns what is painted into a pencil drawing, by dividing each dot's brightness by that of its surroundings. */
export function keepOnlyLines(pen: Pen, pixelsPerCell: number): void {
  const { width, height } = pen.canvas;
  // Pure black cannot be divided.
  const grey = createPen(width, height);
  grey.filter = "grayscale(1) contrast(0.75)";
  grey.drawImage(pen.canvas, 0, 0);

  // The sharp copy beneath fills the edges, where the blurred one fades out.
  const surroundings = createPen(width, height);
  for (const filter of ["invert(1)", `invert(1) blur(${WIDEST_LINE * pixelsPerCell}px)`]) {
    surroundings.filter = filter;
    surroundings.drawImage(grey.canvas, 0, 0);
  }
  grey.filter = "none";
  grey.globalCompositeOperation = "color-dodge";
  grey.drawImage(surroundings.canvas, 0, 0);

  pen.save();
  pen.resetTransform();
  // Faint grain becomes white, and lines a little darker.
  pen.filter = "brightness(0.9) contrast(1.6)";
  pen.drawImage(grey.canvas, 0, 0);
  pen.restore();
}
