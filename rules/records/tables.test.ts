import { expect, test } from "vitest";
import { rowsIn } from "./lookup";
import { allRows, applyChanges, emptyTables, reverseChanges } from "./tables";

const stroke = (id: string, encounter = "cave") => ({ id, encounter, points: [], colour: "red" });
const adding = (...rows) => rows.map((after) => ({ table: "strokes", id: after.id, after }));

test("changes leave the old tables as they were, and untouched tables the same objects", () => {
  const before = emptyTables();
  const after = applyChanges(before, adding(stroke("stroke-1")));
  expect([before.strokes.size, after.strokes.size]).toEqual([0, 1]);
  expect(after.tokens).toBe(before.tokens);
  expect(applyChanges(after, reverseChanges(allRows(after)))).toEqual(before);
});

test("an encounter's rows come oldest first, whatever order they were stored in", () => {
  const rows = adding(stroke("stroke-10"), stroke("stroke-3", "inn"), stroke("stroke-9"));
  const { strokes } = applyChanges(emptyTables(), rows);
  expect(rowsIn(strokes, "cave").map(({ id }) => id)).toEqual(["stroke-9", "stroke-10"]);
});
