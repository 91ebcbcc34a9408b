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
    remarks: [expect.stringContaining("tokens can walk through")],
  });
});

test.each([
  ["Terrain walls", { walls: [wallAt(1, { sight: 10 }), wallAt(2, { sense: 2 })] }],
  ["One-way walls", { walls: [wallAt(1, { dir: 1 }), wallAt(2, { dir: 2 })] }],
  ["See-through doors", { walls: [wallAt(1, { door: 1, sight: 0 })] }],
  ["See-through secret doors", { walls: [wallAt(1, { door: 2, sight: 0 })] }],
  ["Light cones", { lights: [{ x: 500, y: 500, config: { dim: 20, angle: 90 } }] }],
  ["Lights that shone through walls", { lights: [{ x: 500, y: 500, dim: 20, walls: false }] }],
  ["Lights that reached farther", { lights: [{ x: 500, y: 500, dim: 900 }] }],
])("%s are changed, with one remark", (what, contents) => {
  expect(read({ ...NEW, ...contents }).remarks).toEqual([expect.stringContaining(what)]);
});

test("a see-through door is bars", () => {
  const walls = [wallAt(1, { door: 1, sight: 0 }), wallAt(2, { door: 1 })];
  expect(read({ ...NEW, walls }).barriers.map(({ bars }) => bars)).toEqual([true, undefined]);
});

describe("padding", () => {
  const startOf = (scene, x) => read({ ...scene, walls: [{ c: [x, 500, x, 600] }] }).barriers[0].from.x;

  test("rounds as Foundry's does, to 8 cells for a quarter of 28 at 150 pixels", () => {
    expect(startOf({ ...NEW, width: 4200, grid: { size: 150 } }, 1500)).toBe(2);
  });

  test("of null is a quarter", () => {
    expect(startOf({ ...NEW, padding: null }, 400)).toBe(1);
  });

  test("that is missing is whichever the walls fit, with a remark", () => {
    const scene = { ...OLD, padding: undefined };
    expect([startOf(scene, 100), startOf(scene, 1200)]).toEqual([1, 9]);
    expect(read({ ...scene, walls: [wallAt(1)] }).remarks).toEqual([expect.stringContaining("padding")]);
  });
});

describe("cells that are not 5 ft", () => {
  const lights = [{ x: 500, y: 500, config: { bright: 9, dim: 18 } }];
  const scaled = (grid) => read({ ...NEW, grid: { size: 100, ...grid }, lights });

  test.each([
    [{ distance: 10, units: "ft" }, 1 / 2, 18, 1],
    [{ distance: 15, units: "Feet" }, 1 / 3, 18, 1],
    [{ distance: 3, units: "m" }, 1 / 2, 60, 1],
    [{ distance: 1.5, units: "m" }, 1, 60, 0],
  ])("keep their feet: %o", (grid, size, dim, remarks) => {
    expect(scaled(grid)).toMatchObject({ grid: { size }, lights: [{ dim }], remarks: { length: remarks } });
  });

  test.each([
    { distance: 6, units: "mi" },
    { distance: 6, units: "ft" },
    { distance: 10, units: "ft", type: 2 },
  ])("count as 5 ft, with a remark, if they cannot be split: %o", (grid) => {
    expect(scaled(grid)).toMatchObject({
      grid: { size: 1 },
      remarks: [expect.stringContaining("count as 5 ft")],
    });
  });
});

test("each note becomes a pin, with or without a text", () => {
  const notes = [{ text: "Loose board" }, { text: "", entryId: "a" }, { text: null, entryId: "b" }];
  const { pins } = read({ ...NEW, notes: notes.map((note) => ({ x: 500, y: 500, ...note })) });
  expect(pins.map(({ text }) => text)).toEqual(["Loose board", "A journal note", "A journal note"]);
});

describe("a file of several scenes", () => {
  const scene = (_id, name) => ({ ...NEW, _id, name, walls: [wallAt(1)] });
  const lines = (...documents) => documents.map((each) => JSON.stringify(each)).join("\r\n");
  const open = (text, index) => readMaps("maps.db", Buffer.from(text), index);

  test("as a compendium has the last version of each that is not deleted", () => {
    const text = lines(
      scene("a", "Draft"),
      scene("b", "Gone"),
      scene("c", "Well"),
      scene("d", "#[CF_tempEntity]"),
      scene("a", "Gate"),
      { _id: "b", $$deleted: true },
    );
    expect(open(text)).toEqual({ scenes: ["Gate", "Well"] });
    expect(open(text, 1)).toMatchObject([{ name: "Well", barriers: [{ kind: "wall" }] }]);
  });

  test("loses only the line that is damaged", () => {
    const text = `${lines(scene("a", "Gate"), scene("b", "Well"))}`.slice(0, -20);
    expect(open(text)).toMatchObject([
      { name: "Gate", remarks: [expect.stringContaining("1 damaged line")] },
    ]);
  });

  test("as an adventure, alone or in a compendium, titles its pins from its journal", () => {
    const notes = [{ x: 500, y: 500, entryId: "j", pageId: "p" }];
    const journal = [{ _id: "j", name: "Keep", pages: [{ _id: "p", name: "The well" }] }];
    const adventure = { _id: "x", journal, scenes: [scene("a", "Gate"), { ...scene("b", "Well"), notes }] };
    for (const text of [JSON.stringify(adventure, null, 2), lines(adventure, { _id: "y", scenes: [] })]) {
      expect(open(text)).toEqual({ scenes: ["Gate", "Well"] });
      expect(open(text, 1)[0].pins).toMatchObject([{ text: "The well" }]);
    }
  });

  test("is refused past the limit", () => {
    const scenes = Array.from({ length: 501 }, (_, index) => scene(`${index}`, "Gate"));
    expect(() => open(lines(...scenes))).toThrow("501 scenes, and the limit is 500");
  });
});

describe("a tile is a floor's picture", () => {
  const tile = {
    x: 300,
    y: 200,
    width: 1000,
    height: 800,
    texture: { src: "up.png", anchorX: 0.5, anchorY: 0.5 },
  };
  const whole = { pictureName: "up.png", pictureArea: { x: 0, y: 0, width: 10, height: 8 } };
  const barrel = { ...tile, width: 80, height: 80, texture: { src: "barrel.png" } };

  test("if the scene has no background, placed by its corner before v14", () => {
    expect(read({ ...NEW, background: null, tiles: [barrel, tile] })).toMatchObject(whole);
    expect(read({ ...NEW, background: null, tiles: [barrel] }).pictureName).toBeUndefined();
  });

  test("and by its anchor from v14", () => {
    const levels = [{ _id: "down", background: NEW.background }, { _id: "up" }];
    const centred = { ...tile, x: 800, y: 600, levels: ["up"] };
    const migrated = { ...tile, texture: { src: "up.png", anchorX: 0, anchorY: 0 } };
    for (const each of [centred, migrated])
      expect(floorsOf({ ...NEW, levels, tiles: [each] })[1]).toMatchObject(whole);
  });

  test("though it has no range of height", () => {
    const flags = {
      levels: {
        sceneLevels: [
          [0, 9],
          [10, 19],
        ].map((range) => [...range, ""]),
      },
    };
    const tiles = [barrel, { ...tile, flags: { levels: { rangeBottom: null, rangeTop: null } } }];
    expect(floorsOf({ ...NEW, flags, tiles })).toMatchObject([{ pictureName: "maps/gate.webp" }, whole]);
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

  test("still are in a newer scene that is flagged so", () => {
    const walls = [wallAt(2)];
    const flagged = { ...NEW, walls, grid: { size: 100, type: 4 }, flags: { core: { legacyHex: true } } };
    expect(read(flagged)).toEqual(read({ ...OLD, walls, gridType: 4 }));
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

  test("by its named ranges, but for those that overlap the floors", () => {
    const sceneLevels = [
      ["-5", "40", "All"],
      [0, 10, "Hall"],
      [0, 20, "Stairwell"],
      [5, 15, "Landing"],
      [10, 20, "Loft"],
      [10, 20, "Loft again"],
      [14, 18, "Rafters"],
      [20, 30, "Roof"],
    ];
    const names = summary({ ...NEW, flags: { levels: { sceneLevels } } }).map(([name]) => name);
    expect(names).toEqual(["Gate: Hall", "Gate: Loft", "Gate: Roof"]);
  });

  test("where walls of one floor begin at several heights", () => {
    const ranges = [
      [0, 9],
      [10, 19],
      [12, 19],
      [15, 25],
      [20, 29],
      [22, 29],
    ];
    const walls = ranges.flatMap(([bottom, top]) =>
      [1, 2, 3, 4].map((row) => wallAt(row, { flags: { "wall-height": { bottom, top } } })),
    );
    expect(summary({ ...OLD, walls })).toHaveLength(3);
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
  ["100,001 entries under “lights”", { lights: Array(100_001).fill(0) }],
  ["201 doors in one place", { walls: Array(201).fill(wallAt(1, { door: 1 })) }],
  ["less than one cell", { height: 8 }],
  ["10,000 × 8 cells", { width: 1_000_000 }],
])("a refusal says “%s”", (cause, fault) => {
  expect(() => read({ ...NEW, ...fault })).toThrow(cause);
});
