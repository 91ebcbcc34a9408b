import { signal } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import type { FunctionComponent } from "preact";
import { lengthBetween, type Point } from "../../../../rules/geometry";
import type { Mark } from "../../../battlefield";
import { field, mark } from "../../map/state/field";
import type { Gesture, Pointer, Tool } from "../../map/state/tools";

export interface SketchTool extends Tool {
  name: string;
  key: string;
  icon: LucideIcon;
  advice: string;
  Options?: FunctionComponent;
}

/** By name. With none, the pointer moves tokens and opens doors. */
export const activeTool = signal<string>();

export const preview = (marks: readonly Mark[]): void => mark("sketch", marks);

/** The map units that so many pixels cover just now. */
export const pixels = (count: number): number => count / (field.peek()?.camera.view.scale ?? count);

/** A hover handler that previews these marks, and nothing once the pointer has left. */
export const previewing =
  (marksAt: (pointer: Pointer) => readonly Mark[]) =>
  (pointer: Pointer | undefined): void =>
    preview(pointer ? marksAt(pointer) : []);

interface Tracing {
  /** Map units between the points kept. */
  spacing: number;
  show(points: readonly Point[]): readonly Mark[];
  finish(points: Point[]): void;
}

/** A gesture that gathers the pointer's trail. A click is a trail of one point. */
export function trace(pressed: Pointer, { spacing, show, finish }: Tracing): Gesture {
  const points = [pressed.at];
  return {
    drag({ at }) {
      if (lengthBetween(points.at(-1) ?? at, at) >= spacing) points.push(at);
      preview(show([...points, at]));
    },
    drop: ({ at }) => finish([...points, at]),
    click: () => finish(points),
    end: () => preview([]),
  };
}
