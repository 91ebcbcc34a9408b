import { expect, test } from "vitest";
import { extractPaths } from "./extract";
import { iconPath, isIcon } from "./index";
import paths from "./paths.json";

test("paths.json holds exactly the listed icons (run `node assets/icons/extract.js`)", () => {
  expect(paths).toEqual(extractPaths());
});

test.each(["no-such-icon", "constructor"])("the unknown name %s gets the playing piece", (name) => {
  expect(isIcon(name)).toBe(false);
  expect(iconPath(name)).toBe(paths.meeple);
});
