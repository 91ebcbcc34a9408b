import type { System } from "../../system";

export const WHEEL_USES = [
  { value: "guess", label: "Automatic", note: "A mouse wheel zooms, and a trackpad pans" },
  { value: "zoom", label: "Zooms" },
  { value: "pan", label: "Pans", note: "It zooms with Ctrl held" },
] as const;
export type WheelUse = (typeof WHEEL_USES)[number]["value"];

/** `wheelDeltaY` is Chromium's own, and counts 120 for a notch however far that scrolls. */
type Wheel = Pick<WheelEvent, "deltaX" | "deltaY" | "ctrlKey"> & { wheelDeltaY?: number };

const NOTCH_PIXELS = 40;

/** A mouse wheel opens with a whole notch, straight up or down; a trackpad starts gently. */
function isNotch({ deltaX, deltaY, wheelDeltaY = 0 }: Wheel, system: System): boolean {
  // A Mac's slow notch is 4 pixels. Its trackpad's `wheelDeltaY` is at most three times the pixels.
  const isSmallNotch = system === "mac" && Math.abs(wheelDeltaY) > 4 * Math.abs(deltaY);
  return deltaX === 0 && (isSmallNotch || Math.abs(deltaY) >= NOTCH_PIXELS);
}

/** Whether a run of wheel events that opens with this one zooms. Otherwise it pans. */
export function wheelZooms(first: Wheel, use: WheelUse, system: System): boolean {
  return use === "guess" ? isNotch(first, system) : use === "zoom";
}

export function zoomFactorOf(wheel: Wheel, system: System): number {
  // Each small step of a pinch, which comes with Ctrl, claims to be a notch.
  const least = isNotch(wheel, system) && !wheel.ctrlKey ? 0.1 : 0;
  const step = Math.min(Math.max(Math.abs(wheel.deltaY) * 0.01, least), 0.18);
  return Math.exp(-Math.sign(wheel.deltaY) * step);
}

/** On a Mac, a click with Ctrl is a right click. */
export function buttonOf({ button, ctrlKey }: Pick<MouseEvent, "button" | "ctrlKey">, system: System) {
  if (button === 0 && ctrlKey && system === "mac") return "right";
  return (["left", "middle", "right"] as const)[button];
}
