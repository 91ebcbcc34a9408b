import { expect, test } from "vitest";
import { pixelsPerInch } from "../../rules/views/tv/presentation";
import { nameOf, rememberedFor } from "./display-name";

const calibration = { diagonal: 54.6, correction: 1 };

function scaled(label, width, height, scaleFactor) {
  const size = { width: Math.ceil(width / scaleFactor), height: Math.ceil(height / scaleFactor) };
  return { label, size, scaleFactor };
}

test.each([1, 1.25, 1.5, 1.75, 2, 2.25, 3])("an inch is the same pixels at a scaling of %s", (scaling) => {
  for (const label of ["Wall TV", ""]) {
    const saved = { [nameOf(scaled(label, 3840, 2160, 1))]: calibration };
    const display = scaled(label, 3840, 2160, scaling);
    const inch = pixelsPerInch(display.size, rememberedFor(display, saved)) * scaling;
    expect(inch).toBeCloseTo(Math.hypot(3840, 2160) / 54.6, 1);
  }
});

test("a Mac's scaled modes are one display", () => {
  const saved = { "Wall TV, 3840 × 2160": calibration };
  expect(rememberedFor(scaled("Wall TV", 5120, 2880, 2), saved)).toBe(calibration);
});

test("another display is not taken for it", () => {
  const saved = { "Wall TV, 3840 × 2160": calibration, "Display, 3840 × 2160": calibration };
  expect(rememberedFor(scaled("Projector", 3840, 2160, 1), saved)).toBeUndefined();
  expect(rememberedFor(scaled("Wall TV", 1920, 1200, 1), saved)).toBeUndefined();
  expect(rememberedFor(scaled("", 1920, 1080, 1), saved)).toBeUndefined();
});
