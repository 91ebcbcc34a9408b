import { expect, test } from "vitest";
import { placeWindow } from "./window-place";

const laptopAt = (scaling) => ({
  x: 0,
  y: 0,
  width: Math.floor(1920 / scaling),
  height: Math.floor(1080 / scaling) - 48,
});
const leftAt = (x, y) => ({ bounds: { x, y, width: 1382, height: 830 }, maximized: false });

test("with room for it, the window opens at its usual size, or as it was left", () => {
  expect(placeWindow(laptopAt(1))).toMatchObject({ options: { width: 1366, height: 768 }, maximized: false });
  expect(placeWindow(laptopAt(1), leftAt(40, 30))).toMatchObject({ options: leftAt(40, 30).bounds });
});

test.each([1.25, 1.5, 1.75, 2])("at a scaling of %s it fills the laptop's screen and no more", (scaling) => {
  const area = laptopAt(scaling);
  for (const remembered of [undefined, leftAt(200, 100)]) {
    const { options, maximized } = placeWindow(area, remembered);
    expect(maximized).toBe(true);
    expect(options.x + Math.max(options.width, options.minWidth)).toBeLessThan(area.width);
    expect(options.y + Math.max(options.height, options.minHeight)).toBeLessThan(area.height);
  }
});

test("a window left on a display that is gone comes back into view", () => {
  expect(placeWindow(laptopAt(1), leftAt(2500, -900)).options).toMatchObject({ x: 538, y: 0 });
});
