import { expect, test } from "vitest";
import { goadsNameTheirSource } from "./goads-name-their-source";

test("a goad gains its source, and other conditions stay as they are", () => {
  const conditions = [
    { id: "goaded", about: "token-1" },
    { id: "grabbed", about: "token-2" },
  ];
  expect(goadsNameTheirSource.character({ conditions }, "dynamic").conditions).toEqual([
    { ...conditions[0], origin: { token: "token-1", feature: "Goaded" } },
    conditions[1],
  ]);
});
