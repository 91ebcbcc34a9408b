import { Eraser } from "lucide-preact";
import { along, lengthBetween } from "../../../../rules/geometry";
import type { Pointer } from "../../map/state/tools";
import { send } from "../../store";
import { groundAt, outlines, thingAt } from "./drawn";
import { pixels, preview, previewing, type SketchTool } from "./sketch-tool";

const STEP_PIXELS = 6;

const clicked = ({ at }: Pointer): string[] => [thingAt(at) ?? groundAt(at)].filter((id) => id !== undefined);

function erase(ids: string[]): void {
  if (ids.length > 0) void send({ type: "erase", ids });
}

export const eraserTool: SketchTool = {
  name: "Erase",
  key: "x",
  icon: Eraser,
  advice: "Drag across walls, props, lights, zones and strokes. Click a floor or painted ground to lift it.",
  cursor: "crosshair",
  hover: previewing((pointer) => outlines(clicked(pointer), "bad")),
  press(pressed) {
    const swept = new Set<string>();
    let last = pressed.at;
    return {
      click: () => erase(clicked(pressed)),
      drag({ at }) {
        const steps = Math.max(1, Math.ceil(lengthBetween(last, at) / pixels(STEP_PIXELS)));
        for (let step = 0; step <= steps; step++) {
          const id = thingAt(along(last, at, step / steps));
          if (id) swept.add(id);
        }
        last = at;
        preview(outlines([...swept], "bad"));
      },
      drop: () => erase([...swept]),
      end: () => preview([]),
    };
  },
};
