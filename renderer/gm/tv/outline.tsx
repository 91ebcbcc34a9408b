import { GripHorizontal } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Point, Rect } from "../../../rules/geometry";
import { minus, plus, times } from "../../../rules/geometry/grid/vector";
import type { Camera } from "../../battlefield";
import { project } from "../../battlefield/view";
import { encounter } from "../store";
import { ARROWS } from "../ui/key-names";
import { presentRect, tv } from "./status";
import "./outline.css";

type Reshape = (outline: Rect, by: Point) => Rect;

const moved: Reshape = (outline, by) => ({ ...outline, ...plus(outline, by) });

/** From the bottom right corner. The outline keeps the TV's shape. */
const resized: Reshape = (outline, by) => {
  const { width, height } = outline;
  const factor = Math.max(4 / width, 1 + (by.x * width + by.y * height) / (width ** 2 + height ** 2));
  return { ...outline, width: width * factor, height: height * factor };
};

function gripFor(camera: Camera, outline: Rect, reshape: Reshape) {
  const placeOf = ({ clientX, clientY }: PointerEvent) => camera.toMap({ x: clientX, y: clientY });
  return {
    onPointerDown(press: PointerEvent & { currentTarget: HTMLElement }) {
      const { currentTarget: grip } = press;
      const start = placeOf(press);
      const dragging = new AbortController();
      const follow = (move: PointerEvent) => presentRect(reshape(outline, minus(placeOf(move), start)));
      grip.setPointerCapture(press.pointerId);
      grip.addEventListener("pointermove", follow, dragging);
      grip.addEventListener("lostpointercapture", () => dragging.abort(), dragging);
    },
    onKeyDown(event: KeyboardEvent) {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      presentRect(reshape(outline, times(step, encounter.peek().map.grid.size)));
    },
  };
}

/** What the TV shows. Only its tab and its corner take the pointer, so it never steals a token's drag. */
export function Outline({ camera }: { camera: Camera }) {
  const [{ scale }, setView] = useState(camera.view);
  useLayoutEffect(() => camera.onChange((view) => setView({ ...view })), [camera]);
  const { outline, framing } = tv.value;
  if (!outline) return null;

  const { x, y } = project(camera.view, camera.screen, outline);
  const style = {
    "--x": `${x}px`,
    "--y": `${y}px`,
    "--map-width": `${camera.screen.width}px`,
    width: `${outline.width * scale}px`,
    height: `${outline.height * scale}px`,
  };
  return (
    <div class="tv-outline" style={style}>
      <button type="button" class="tab" aria-label="Move the TV’s view" {...gripFor(camera, outline, moved)}>
        <GripHorizontal size={14} />
        TV
      </button>
      {framing !== "true-scale" && (
        <button
          type="button"
          class="corner"
          aria-label="Resize the TV’s view"
          {...gripFor(camera, outline, resized)}
        />
      )}
    </div>
  );
}
