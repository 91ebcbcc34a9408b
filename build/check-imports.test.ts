import { expect, test } from "vitest";
import { layoutFaults } from "./check-imports.js";

const faults = (...pairs) => layoutFaults(pairs.map(([from, to]) => ({ from, to })));

test("a folder of rules may use only those before it", () => {
  expect(faults(["rules/engine/core/play.ts", "rules/records/tables.ts"])).toEqual([]);
  expect(faults(["rules/records/tables.ts", "rules/engine/core/play.ts"])).toHaveLength(1);
  expect(faults(["rules/unlisted/a.ts", "rules/records/tables.ts"])).toHaveLength(1);
});

test("one game may not use another, nor a window the main process", () => {
  expect(faults(["rules/games/dynamic/a.ts", "rules/games/martial/b.ts"])).toHaveLength(1);
  expect(faults(["renderer/gm/a.ts", "main/b.ts"])).toHaveLength(1);
});

test("folders may not form a ring, though the files of one folder may", () => {
  expect(faults(["main/a/x.ts", "main/b/y.ts"], ["main/b/z.ts", "main/a/w.ts"])).toHaveLength(2);
  expect(faults(["main/a/x.ts", "main/a/y.ts"], ["main/a/y.ts", "main/a/x.ts"])).toEqual([]);
});
