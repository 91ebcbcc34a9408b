import { expect, test } from "vitest";
import { adviceForOneDisplay } from "./extending";

test.each([
  ["windows", "Win+P"],
  ["mac", "Extended display"],
  ["linux", "Join or Extend"],
])("%s is told its own way to extend the desktop", (system, step) => {
  expect(adviceForOneDisplay(system)).toContain(step);
});
