import { describe, expect, test } from "vitest";
import { MOST_LIGHTS } from "../../rules/editing/limits";
import { readMaps } from "./map-file";

/** Ten cells by eight. A quarter of padding puts the picture's corner at 300, 200. */
const canvas = { name: "Gate", width: 1000, height: 800, padding: 0.25 };
const OLD = { ...canvas, grid: 100, gridType: 1, gridDistance: 5, img: "maps/gate.webp" };
const NEW = { ...canvas, grid: { size: 100, type: 1, distance: 5 }, background: { src: "maps/gate.webp" } };

const floorsOf = (scene) => readMaps("scene.json", Buffer.from(JSON.stringify({ walls: [], ...scene })));
const read = (scene) => floorsOf(scene)[0];
const wallAt = (row, more) => ({ c: [400, 200 + 100 * row, 600, 200 + 100 * row], ...more });
const kindsIn = ({ barriers }) =>
  barriers.toSorted((a, b) => a.from.y - b.from.y).map(({ kind, door }) => door ?? kind);

test.each([
  ["before v10", { ...OLD, shiftX: 25, shiftY: -50 }],
  ["from v10", { ...NEW, background: { ...NEW.background, offsetX: 25, offsetY: -50 } }],
  [
    "from v14",
    { ...NEW, background: null, shiftX: 25, shiftY: -50, levels: [{ _id: "a", background: NEW.background }] },
  ],
])("a scene %s is measured from its picture's corner", (_, scene) => {
  expect(read({ ...scene, walls: [null, wallAt(2)] })).toMatchObject({
    name: "Gate",
    size: { width: 10, height: 8 },
    pictureName: "maps/gate.webp",
    grid: { kind: "square", origin: { x: -0.75, y: -0.5 } },
    barriers: [{ kind: "wall", from: { x: 1.25, y: 1.5 }, to: { x: 3.25, y: 1.5 } }],
  });
});

test("walls become walls, windows and doors in each state", () => {
  const styles = [
    { sense: 2 },
    { sense: 0 },
    { sight: 0 },
    { door: 1 },
    { door: 1, ds: 1 },
    { door: 1, ds: 2 },
    { door: 2 },
  ];
  const map = read({ ...NEW, walls: styles.map((style, row) => wallAt(row + 1, { move: 20, ...style })) });
  expect(kindsIn(map)).toEqual(["wall", "window", "window", "closed", "open", "locked", "secret"]);
});

test("a wall that tokens walk through is left out, with a word", () => {
  expect(read({ ...NEW, walls: [wallAt(1, { move: 0, sight: 20 })] })).toMatchObject({
    barriers: [],
    remarks: [expect.stringContaining("1 wall that tokens can walk through")],
  });
});

describe("lights", () => {
  const at = { x: 500, y: 500 };

  test("reach as many cells as they did, whatever the scene's unit", () => {
    const lights = [
      { ...at, config: { bright: 3, dim: 6, color: "#FF8800" } },
      { ...at, bright: 3, dim: 0, hidden: true },
    ];
    expect(read({ ...NEW, grid: { size: 100, distance: 1.5 }, lights }).lights).toEqual([
      { at: { x: 2, y: 3 }, bright: 10, dim: 20, colour: "#ff8800" },
      { at: { x: 2, y: 3 }, bright: 10, dim: 10, out: true },
    ]);
  });

  test("past the limit are left out, weakest first, with a word", () => {
    const lights = Array.from({ length: 5 * MOST_LIGHTS }, (_, index) => ({
      ...at,
      dim: index % 5 === 0 ? 30 : 5,
    }));
    const map = read({ ...OLD, lights });
    expect(map.lights.map(({ dim }) => dim)).toEqual(Array(MOST_LIGHTS).fill(30));
    expect(map.remarks).toEqual([expect.stringContaining("5,000 lights, and the limit is 1,000")]);
  });
});

describe("hexes", () => {
  test("were once measured across their corners", () => {
    const map = read({ ...OLD, gridType: 4 });
    expect(map).toMatchObject({ basis: "scene", grid: { kind: "hex-flat" } });
    expect(map.size.width).toBeCloseTo(11.547);
  });

  test("are padded by whole rows, and by half a hex more if those are odd", () => {
    const corner = [350, 150 * Math.sqrt(3)];
    const walls = [{ c: [...corner, corner[0] + 100, corner[1] + 100] }];
    expect(read({ ...NEW, grid: { size: 100, type: 2 }, walls }).barriers).toMatchObject([
      { from: { x: expect.closeTo(0), y: expect.closeTo(0) }, to: { x: 1, y: 1 } },
    ]);
  });
});

describe("each floor is a map, from the lowest up,", () => {
  const summary = (scene) => floorsOf(scene).map(({ name, barriers }) => [name, barriers.length]);

  test("by the heights of walls", () => {
    const storey = (bottom, rows) =>
      rows.map((row) => wallAt(row, { flags: { "wall-height": { bottom, top: bottom + 9 } } }));
    expect(summary({ ...OLD, walls: [...storey(10, [1, 2, 3, 4]), ...storey(0, [5]), wallAt(6)] })).toEqual([
      ["Gate: floor 1", 2],
      ["Gate: floor 2", 5],
    ]);
  });

  test("by the scene's levels", () => {
    const levels = [
      { _id: "up", name: "Roof", elevation: { bottom: 20 } },
      { _id: "down", name: "Yard", elevation: { bottom: 0 } },
    ];
    expect(
      summary({ ...NEW, levels, walls: [wallAt(1, { levels: ["up"] }), wallAt(2, { levels: [] })] }),
    ).toEqual([
      ["Gate: Yard", 1],
      ["Gate: Roof", 2],
    ]);
  });
});

test.each([
  ["walls[0].c should be four numbers", { walls: [{ c: "here" }] }],
  ["width should be more than 0", { width: 0 }],
  ["10,000 × 8 cells", { width: 1_000_000 }],
])("a refusal says “%s”", (cause, fault) => {
  expect(() => read({ ...NEW, ...fault })).toThrow(cause);
});
