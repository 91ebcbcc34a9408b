import { expect, test } from "vitest";
import { bystanderAt, cover, createBoard, createTerrain, findPath, sees } from "../../rules/geometry";
import { readMaps } from "./map-file";

/** A hall, a way of one cell, and a round room. With the margin, the hall's corner is at 2, 3. */
const rects = [
  { x: -4, y: -1, w: 3, h: 3 },
  { x: -1, y: 0, w: 1, h: 1 },
  { x: 0, y: -2, w: 5, h: 5, rotunda: true },
];
const read = (more) => readMaps("vault.json", Buffer.from(JSON.stringify({ rects, ...more })))[0];
const withDoor = (type) => read({ doors: [{ x: -1, y: 0, dir: { x: 1, y: 0 }, type }] });

const HALL = { x: 3.5, y: 4.5 };
const ROTUNDA = { x: 8.5, y: 4.5 };
const seesIn = ({ grid, barriers }, from, to) =>
  sees(createTerrain({ grid, diagonals: "equal", barriers }), from, to);

test.each([
  [1, "closed"],
  [5, "closed"],
  [6, "secret"],
  [7, "closed"],
])("a door of type %d is %s, and shuts its way", (type, door) => {
  const map = withDoor(type);
  expect(map.barriers.filter(({ kind }) => kind === "door")).toMatchObject([{ door }]);
  expect(seesIn(map, HALL, ROTUNDA)).toBe(false);
});

test("a portcullis is a locked door of bars, which gives partial cover and bars the way", () => {
  const { grid, size, barriers } = withDoor(4);
  expect(barriers.filter(({ kind }) => kind === "door")).toMatchObject([{ door: "locked", bars: true }]);
  const board = createBoard(createTerrain({ grid, size, diagonals: "equal", barriers }), []);
  const [inside, outside] = [4, 8].map((x) => bystanderAt({ x, y: 4 }));
  expect(seesIn({ grid, barriers }, HALL, ROTUNDA)).toBe(true);
  expect(cover(board, outside, inside).degree).toBe("partial");
  expect(findPath(board, outside, inside.at)).toBeUndefined();
});

test.each([0, 2, 3, 8, 9])("a door of type %d is an open way", (type) => {
  expect(seesIn(withDoor(type), HALL, ROTUNDA)).toBe(true);
});

test("the walls go all the way round, and cut a round room's corners", () => {
  const map = read();
  for (let degrees = 0; degrees < 360; degrees++) {
    const angle = (degrees * Math.PI) / 180;
    for (const { x, y } of [HALL, ROTUNDA])
      expect(seesIn(map, { x, y }, { x: x + 20 * Math.cos(angle), y: y + 20 * Math.sin(angle) })).toBe(false);
  }
  expect(seesIn(map, ROTUNDA, { x: 10.8, y: 6.8 })).toBe(false);
});

test("the story, notes, columns and water are kept", () => {
  const notes = [
    { ref: "2", text: "A well.", pos: { x: 2.5, y: 0.5 } },
    { ref: "1", text: "A chest.", pos: { x: -2.5, y: 0.5 } },
  ];
  expect(
    read({
      title: "The Vault",
      story: "Long shut.",
      notes,
      columns: [{ x: 2, y: 0 }],
      water: [{ x: 1, y: 1 }],
    }),
  ).toMatchObject({
    name: "The Vault",
    notes: "Long shut.",
    size: { width: 13, height: 9 },
    pins: [
      { at: HALL, text: "A chest." },
      { at: ROTUNDA, text: "A well." },
    ],
    pillars: [{ x: 8, y: 4 }],
    patches: [{ room: true }, { room: true }, { room: true }, { ground: "water" }],
  });
});

test("a vast dungeon is refused before it is drawn", () => {
  expect(() => read({ rects: [{ x: 0, y: 0, w: 900, h: 900 }] })).toThrow("810,000 cells of floor");
  expect(() => read({ columns: Array(5_000).fill(0) })).toThrow("5,000 entries under “columns”");
});
