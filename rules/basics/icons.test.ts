import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import paths from "../../assets/icons/paths.json";
import { extractPaths } from "../../build/icons/extract.js";
import { iconPath, isIcon } from "./icon-paths";

test("paths.json holds exactly the listed icons (run `node assets/icons/extract.js`)", () => {
  expect(paths).toEqual(extractPaths());
});

test.each(["no-such-icon", "constructor"])("the unknown name %s gets the playing piece", (name) => {
  expect(isIcon(name)).toBe(false);
  expect(iconPath(name)).toBe(paths.meeple);
});

test("every icon that the source names is bundled", () => {
  const files = globSync("{assets,main,renderer,rules}/**/*.{ts,tsx}").filter(
    (file) => !file.includes(".test."),
  );
  const naming = /(?:icon: |GameIcon name=|drawIcon\(pen, )"([a-z0-9-]+)"/g;
  const names = files.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(naming)].map(([, name]) => name),
  );
  expect(names).toContain("death-skull");
  expect(names.filter((name) => !isIcon(name))).toEqual([]);
});
