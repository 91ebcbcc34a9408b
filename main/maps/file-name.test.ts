import { expect, test } from "vitest";
import { cellsFromName, titleFromName } from "./file-name";

const pixels = { width: 2100, height: 1400 };

test.each([
  "Crypt 30x20.jpg",
  "crypt_[30x20].png",
  "Crypt (30 X 20).webp",
  "Crypt 30×20.png",
  "Crypt 20x30.png",
  "crypt-70ppi.jpg",
  "Crypt 70 DPI.jpg",
  "crypt_2100x1400_30x20.png",
  "Crypt 2100x1400px 70px.png",
])("%s is a crypt of 30 × 20 cells", (name) => {
  expect(cellsFromName(name, pixels)).toEqual({ width: 30, height: 20 });
  expect(titleFromName(name)).toBe("Crypt");
});

test.each(["Crypt.jpg", "Crypt 2100x1400.jpg", "Crypt 40x40.jpg", "Crypt 0x0 0ppi.jpg", "Crypt 1400px.jpg"])(
  "%s proposes no size",
  (name) => expect(cellsFromName(name, pixels)).toBeUndefined(),
);

test("a title is never empty", () => {
  expect(["old_tower-2.dd2vtt", "30x20.png"].map(titleFromName)).toEqual(["Old tower 2", "Map"]);
});
