import { useComputed } from "@preact/signals";
import { areaMarks } from "../../shared/area-marks";
import { useMarks } from "../map/state/field";
import { liveArea } from "../map/state/live";
import { board } from "../store";

/** The area that the card is aiming, drawn as it is on the TV. */
export function AreaTemplate() {
  const marks = useComputed(() => {
    const area = liveArea.value;
    const { figures, terrain } = board.value;
    const user = figures.find(({ id }) => id === area?.actor);
    if (!area || !user) return [];
    const caught = figures.filter(({ id }) => area.caught.includes(id));
    return areaMarks(terrain.grid, area.cells, user, caught);
  });
  useMarks("area", marks.value);
  return null;
}
