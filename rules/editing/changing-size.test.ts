import { expect, test } from "vitest";
import { stage } from "../games/martial/testing";
import { cellKey, cellsOf } from "../geometry";
import { openEncounter } from "../records/lookup";

const mapOf = (table) => openEncounter(table.state).map;
const resize = (table, size) =>
  table.run({ type: "editCharacter", character: table.get("A").character.id, changes: { size } });

test.each(["square", "hex-flat", "hex-pointy"])("a token that grows steps clear of others: %s", (grid) => {
  const table = stage(". . . .\n. . . .\n. . A r\n. . B .", { grid });
  for (const size of [2, 3]) {
    resize(table, size);
    const cells = ["A", "B", "r"].flatMap((name) => cellsOf(mapOf(table).grid, table.get(name).figure));
    expect(new Set(cells.map(cellKey)).size).toBe(cells.length);
    expect(table.get("A").figure.size).toBe(size);
  }
});

test("a token with room to grow stays where it is", () => {
  const table = stage(". . . . .\n. A . . r");
  const { at } = table.get("A").token;
  resize(table, 2);
  expect(table.get("A").token.at).toEqual(at);
});

test("a token cannot outgrow its room", () => {
  const table = stage(". . . .\n. A . .");
  table.run({ type: "drawRoom", from: { x: 1, y: 1 }, to: { x: 2, y: 2 }, ground: "flagstone" });
  expect(() => resize(table, 3)).toThrow("There is no room");
});

const picture = (id) => ({ type: "setPicture", picture: { id, width: 800, height: 300 } });
const wallPastTheEdge = {
  type: "drawBarrier",
  kind: "wall",
  points: [
    { x: -4, y: 1 },
    { x: 2, y: 1 },
  ],
};

test.each([
  ["changed", [picture("day"), wallPastTheEdge]],
  ["taken away and given back", [picture("day"), { type: "setPicture" }, wallPastTheEdge]],
  ["given to walls that came without one", [wallPastTheEdge]],
])("on a map that has grown, a picture stays in line when it is %s", (_, commands) => {
  const table = stage("A");
  const size = { width: 8, height: 3 };
  table.run({ type: "importMap", name: "Inn", map: { size, grid: mapOf(table).grid }, barriers: [] });
  for (const command of [...commands, picture("night")]) table.run(command);
  expect(mapOf(table).pictureArea).toEqual({ x: 6, y: 0, ...size });
});
