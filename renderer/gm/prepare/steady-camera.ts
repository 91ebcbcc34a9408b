import { effect } from "@preact/signals";
import { minus, plus } from "../../../rules/geometry/grid/vector";
import { fitMap } from "../map/camera/framing";
import { field } from "../map/state/field";
import { encounter } from "../store";

/** A map that grows to the left or the top shifts under the camera, which follows it. Returns a way to stop. */
export function keepCameraSteady(): () => void {
  let before = encounter.peek();
  return effect(() => {
    const [was, { id, map }] = [before, encounter.value];
    before = encounter.value;
    const camera = field.peek()?.camera;
    const growth = [map.size.width - was.map.size.width, map.size.height - was.map.size.height];
    if (!camera || id !== was.id || growth.every((length) => length === 0)) return;
    const wasRescaled =
      Math.abs(map.size.width / map.size.height - was.map.size.width / was.map.size.height) < 1e-9;
    if (wasRescaled) fitMap();
    else camera.set({ centre: plus(camera.view.centre, minus(map.grid.origin, was.map.grid.origin)) });
  });
}
