import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Cell, Point } from "../../../../rules/geometry";

export interface Pointer {
  /** In map units. */
  at: Point;
  cell: Cell;
  /** In the window. */
  client: Point;
  shift: boolean;
  alt: boolean;
  isFinger?: boolean;
}

/** What a tool does from a press to its release. It is a click until the pointer has moved a few pixels. */
export interface Gesture {
  click?(pointer: Pointer): void;
  drag?(pointer: Pointer): void;
  drop?(pointer: Pointer): void;
  /** Runs last however the gesture ends: by release, by Escape, or by the campaign changing under it. */
  end?(): void;
}

export interface Tool {
  cursor?: string;
  /** Returns nothing to leave the press to the tool beneath. */
  press(pointer: Pointer): Gesture | undefined;
  /** Undefined once the pointer has left the map. */
  hover?(pointer: Pointer | undefined): void;
  /** A right click or a long press. Returns true if it has dealt with it. */
  menu?(pointer: Pointer): boolean;
}

/** The topmost first. */
export const tools = signal<readonly Tool[]>([]);

/** Lays a tool over the others while the component is mounted. Pass the same object on each render. */
export function useTool(tool: Tool | undefined): void {
  useLayoutEffect(() => {
    if (!tool) return;
    tools.value = [tool, ...tools.peek()];
    return () => {
      tools.value = tools.peek().filter((each) => each !== tool);
      tool.hover?.(undefined);
    };
  }, [tool]);
}
