import type { Point } from "../../rules/geometry";
import { lengthBetween, minus } from "../../rules/geometry/vector";
import type { Camera } from "./camera";

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const DRAG_PIXELS = 4;

/** Wheel events this close together are one gesture, from one device. */
const GESTURE_MS = 160;

const clientPoint = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });

/** A mouse wheel opens with a whole notch, straight up or down; a trackpad starts gently. */
const isNotch = (event: WheelEvent): boolean => event.deltaX === 0 && Math.abs(event.deltaY) >= 40;

function steerByWheel(camera: Camera, element: HTMLElement, signal: AbortSignal): void {
  let gesture = { zooms: false, time: -Infinity };
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const continues = event.timeStamp - gesture.time < GESTURE_MS;
    gesture = { zooms: continues ? gesture.zooms : isNotch(event), time: event.timeStamp };
    // A pinch arrives as a wheel event with Ctrl held.
    if (event.ctrlKey || event.metaKey || gesture.zooms) {
      const step = Math.min(Math.abs(event.deltaY) * 0.01, 0.18);
      camera.zoomAt(clientPoint(event), Math.exp(-Math.sign(event.deltaY) * step));
    } else {
      camera.panBy({ x: -event.deltaX, y: -event.deltaY });
    }
  };
  element.addEventListener("wheel", onWheel, { passive: false, signal });
}

function steerByButtons(camera: Camera, element: HTMLElement, signal: AbortSignal): void {
  let drag: { last: Point; moved: boolean; menuAt?: EventTarget | null } | undefined;
  let justPanned = false;

  const onDown = (event: PointerEvent) => {
    justPanned = false;
    if (event.button === MIDDLE_BUTTON) event.preventDefault();
    if (event.button === MIDDLE_BUTTON || event.button === RIGHT_BUTTON) {
      drag = { last: clientPoint(event), moved: false };
    }
  };
  const onMove = (event: PointerEvent) => {
    const point = clientPoint(event);
    if (!drag || (!drag.moved && lengthBetween(drag.last, point) < DRAG_PIXELS)) return;
    camera.panBy(minus(point, drag.last));
    drag = { last: point, moved: true };
  };
  // Linux and macOS ask for the menu on the press, before it is known to be a click: hold it until the release.
  const onMenu = (event: MouseEvent) => {
    if (!drag && !justPanned) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    justPanned = false;
    if (drag) drag.menuAt = event.target;
  };
  const onUp = (event: PointerEvent) => {
    const ended = drag;
    drag = undefined;
    justPanned = ended?.moved ?? false;
    if (ended && !ended.moved) ended.menuAt?.dispatchEvent(new MouseEvent("contextmenu", event));
  };

  element.addEventListener("pointerdown", onDown, { signal });
  element.addEventListener("contextmenu", onMenu, { capture: true, signal });
  window.addEventListener("pointermove", onMove, { signal });
  window.addEventListener("pointerup", onUp, { signal });
  window.addEventListener("pointercancel", onUp, { signal });
}

/** Wheel and pinch zoom; trackpad, middle-button and right-button pan. Returns a way to stop. */
export function steerCamera({ camera }: { camera: Camera }, element: HTMLElement): () => void {
  const listening = new AbortController();
  steerByWheel(camera, element, listening.signal);
  steerByButtons(camera, element, listening.signal);
  return () => listening.abort();
}
