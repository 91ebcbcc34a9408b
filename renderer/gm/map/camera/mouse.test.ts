import { expect, test } from "vitest";
import { buttonOf, wheelZooms, zoomFactorOf } from "./mouse";

const wheel = (deltaY, wheelDeltaY, deltaX = 0) => ({ deltaX, deltaY, wheelDeltaY });

test.each([
  ["mac", "mouse", wheel(4.000244, -120), true],
  ["mac", "mouse, on a Retina screen", wheel(4.000244, -60), true],
  ["mac", "trackpad", wheel(4, -12), false],
  ["mac", "trackpad, aslant", wheel(50, -150, 3), false],
  ["windows", "mouse", wheel(100, -120), true],
  ["windows", "trackpad", wheel(3, -3), false],
  ["linux", "mouse", wheel(-120, 120), true],
  ["linux", "trackpad", wheel(6, -6), false],
])("%s, %s", (system, _, first, zooms) => {
  expect(wheelZooms(first, "guess", system)).toBe(zooms);
  expect(wheelZooms(first, "zoom", system)).toBe(true);
  expect(wheelZooms(first, "pan", system)).toBe(false);
});

test("a Mac's small notch is a useful step, and a pinch stays fine", () => {
  expect(zoomFactorOf(wheel(-4, 120), "mac")).toBeGreaterThan(1.1);
  expect(zoomFactorOf({ ...wheel(-1, 120), ctrlKey: true }, "mac")).toBeCloseTo(1.01);
});

test("Ctrl+click is a right click on a Mac alone", () => {
  const buttons = ["mac", "windows", "linux"].map((system) => buttonOf({ button: 0, ctrlKey: true }, system));
  expect(buttons).toEqual(["right", "left", "left"]);
  expect(buttonOf({ button: 0, ctrlKey: false }, "mac")).toBe("left");
});
