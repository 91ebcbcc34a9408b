import type { Point } from "../../../../rules/geometry";
import { along, lengthBetween, minus } from "../../../../rules/geometry/grid/vector";
import type { Camera } from "../../../battlefield";
import { system } from "../../system";
import { buttonOf, wheelZooms, zoomFactorOf } from "./mouse";
import { wheelUse } from "./wheel-setting";

const DRAG_PIXELS = 4;

/** Wheel events this close together are one gesture, from one device. */
const GESTURE_MS = 160;

const clientPoint = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });

function steerByWheel(camera: Camera, element: HTMLElement): void {
  let gesture = { zooms: false, time: -Infinity };
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const continues = event.timeStamp - gesture.time < GESTURE_MS;
    const zooms = continues ? gesture.zooms : wheelZooms(event, wheelUse.peek(), system);
    gesture = { zooms, time: event.timeStamp };
    // A pinch arrives as a wheel event with Ctrl held.
    if (event.ctrlKey || event.metaKey || zooms) {
      camera.zoomAt(clientPoint(event), zoomFactorOf(event, system));
    } else {
      camera.panBy({ x: -event.deltaX, y: -event.deltaY });
    }
  };
  element.addEventListener("wheel", onWheel, { passive: false });
}

function steerByButtons(camera: Camera, element: HTMLElement): void {
  let drag: { last: Point; moved: boolean; menuAt?: EventTarget | null } | undefined;
  let justPanned = false;

  const onDown = (event: PointerEvent) => {
    justPanned = false;
    const button = buttonOf(event, system);
    if (button === "middle" || button === "right") {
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

  element.addEventListener("pointerdown", onDown);
  // On Linux the middle button's release would paste into whatever field has the cursor.
  element.addEventListener("mouseup", (event) => event.button === 1 && event.preventDefault());
  element.addEventListener("contextmenu", onMenu, { capture: true });
  window.addEventListener("pointermove", onMove);
  window.addEventListener("pointerup", onUp);
  window.addEventListener("pointercancel", onUp);
}

function steerByTwoFingers(camera: Camera, element: HTMLElement): void {
  const fingers = new Map<number, Point>();
  element.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch") fingers.set(event.pointerId, clientPoint(event));
  });
  element.addEventListener("pointermove", (event) => {
    const [from, to] = [fingers.get(event.pointerId), clientPoint(event)];
    if (!from) return;
    fingers.set(event.pointerId, to);
    const other = [...fingers.values()].find((finger) => finger !== to);
    if (!other || fingers.size > 2) return;
    const middle = along(other, to, 0.5);
    camera.panBy(minus(middle, along(other, from, 0.5)));
    camera.zoomAt(middle, Math.max(lengthBetween(other, to), 1) / Math.max(lengthBetween(other, from), 1));
  });
  for (const lifted of ["pointerup", "pointercancel"] as const) {
    window.addEventListener(lifted, ({ pointerId }) => fingers.delete(pointerId));
  }
}

/** Wheel and pinch zoom; trackpad, two fingers, middle button and right button pan. For the life of the window. */
export function steerCamera(camera: Camera, element: HTMLElement): void {
  steerByWheel(camera, element);
  steerByButtons(camera, element);
  steerByTwoFingers(camera, element);
}
