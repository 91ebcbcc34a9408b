import { expect, test } from "vitest";
import { guessedSize } from "./guessed-size";

test.each([
  [3816, 3960, 53, 55],
  [4200, 2800, 30, 20],
  [1002, 501, 30, 15],
])("a picture of %d × %d pixels is guessed to be %d × %d cells", (width, height, across, down) => {
  expect(guessedSize({ width, height })).toEqual({
    width: expect.closeTo(across),
    height: expect.closeTo(down),
  });
});
