import { bystanderAt, centreOf, distance } from "../../../../rules/geometry";
import { rulerMarks } from "../../../shared/ruler-marks";
import { board } from "../../store";
import { mark } from "../state/field";
import { liveRuler } from "../state/live";
import type { Tool } from "../state/tools";

export const rulerTool: Tool = {
  cursor: "crosshair",
  press: ({ cell: start }) => ({
    drag({ cell }) {
      const { grid } = board.peek().terrain;
      const feet = distance(board.peek(), bystanderAt(start), bystanderAt(cell));
      liveRuler.value = { from: centreOf(grid, start), to: centreOf(grid, cell), feet };
      mark("ruler", rulerMarks(liveRuler.value));
    },
    end() {
      liveRuler.value = undefined;
      mark("ruler", []);
    },
  }),
};
