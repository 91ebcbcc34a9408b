import path from "node:path";
import { expect, test } from "vitest";
import { skirmishFile } from "../../tests/fixtures/files";
import { freeFile } from "./file-names";

test.each([
  ["The Drowned Keep", "The Drowned Keep.riposte"],
  ["../Act 2: “Éowyn”?", "Act 2 “Éowyn”.riposte"],
  ["NUL", "Campaign NUL.riposte"],
  ["///", "Campaign.riposte"],
  ["竜".repeat(300), `${"竜".repeat(60)}.riposte`],
  ["Night", "Night 2.riposte"],
])("the campaign %s gets a file name that is safe and free", (name, expected) => {
  const { folder } = skirmishFile();
  expect(freeFile(folder, name)).toBe(path.join(folder, expected));
});
