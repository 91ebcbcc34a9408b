import { type Cell, centreOf, distance, type Figure } from "../../../rules/geometry";
import { rulerMarks } from "../../shared/ruler-marks";
import { board } from "../store";
import { mark } from "./field";
import { liveRuler } from "./live";
import type { Tool } from "./tools";

function markerAt(at: Cell): Figure {
  return {
    id: "",
    side: "neutral",
    at,
    size: 1,
    facing: { x: 1, y: 0 },
    height: 0,
    reach: 0,
    posture: "standing",
  };
}

export const rulerTool: Tool = {
  cursor: "crosshair",
  press: ({ cell: start }) => ({
    drag({ cell }) {
      const { grid } = board.peek().terrain;
      const feet = distance(board.peek(), markerAt(start), markerAt(cell));
      liveRuler.value = { from: centreOf(grid, start), to: centreOf(grid, cell), feet };
      mark("ruler", rulerMarks(liveRuler.value));
    },
    end() {
      liveRuler.value = undefined;
      mark("ruler", []);
    },
  }),
};
