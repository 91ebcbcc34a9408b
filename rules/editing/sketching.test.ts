import { describe, expect, test } from "vitest";
import { boardOf } from "../engine/fight/board";
import { stage } from "../games/martial/testing";
import { cellAt, centreOf, cover, findPath } from "../geometry";
import { lengthOf, samePoint } from "../geometry/grid/segments";
import { difficultCells } from "../records/ground-layers";
import { openEncounter, rowsIn } from "../records/lookup";

const at = (x, y) => ({ x, y });
const room = (from, to) => ({ type: "drawRoom", from, to, ground: "flagstone" });
const corridor = (...through) => ({ type: "drawCorridor", through, ground: "flagstone" });
const barrier = (kind, ...points) => ({ type: "drawBarrier", kind, points });

function sketch(commands, grid = "square") {
  const table = stage("A", { grid });
  for (const command of commands) table.run(command);
  const { id, map } = openEncounter(table.state);
  const barriers = rowsIn(table.state.barriers, id);
  const board = boardOf(table.state, id);
  const figure = (cell) => ({ ...table.get("A").figure, at: cell });
  return {
    table,
    map,
    barriers,
    length: (kind) =>
      barriers.filter((each) => each.kind === kind).reduce((sum, each) => sum + lengthOf(each), 0),
    walk: (from, to) => findPath(board, figure(from), to)?.feet,
    cover: (from, to) => cover(board, figure(from), { ...figure(to), id: "target" }).degree,
  };
}

describe("rooms", () => {
  test("a room is floored and walled all round", () => {
    const map = sketch([room(at(5, 4), at(2, 2))]);
    expect(map.length("wall")).toBe(14);
    expect([...map.table.state.patches.values()][0].polygons).toHaveLength(12);
    expect(map.walk(at(2, 2), at(1, 2))).toBeUndefined();
  });

  test("rooms that overlap become one", () => {
    const map = sketch([room(at(2, 2), at(5, 5)), room(at(4, 4), at(7, 7))]);
    expect(map.length("wall")).toBe(24);
    expect(map.walk(at(2, 2), at(7, 7))).toBe(25);
  });

  test("rooms that adjoin share one wall, and keep its door", () => {
    const map = sketch([
      room(at(2, 2), at(3, 3)),
      barrier("door", at(4, 2), at(4, 3)),
      room(at(4, 2), at(5, 3)),
    ]);
    expect([map.length("wall"), map.length("door")]).toEqual([13, 1]);
  });

  test("a room within another has its own walls", () => {
    expect(sketch([room(at(2, 2), at(7, 7)), room(at(2, 2), at(3, 3))]).length("wall")).toBe(28);
  });

  test("a corridor opens the rooms that it runs up against, but not one that it passes", () => {
    const rooms = [room(at(2, 2), at(3, 4)), room(at(9, 2), at(10, 4)), room(at(5, 4), at(7, 5))];
    const map = sketch([...rooms, corridor(at(4, 3), at(8, 3))]);
    expect(map.walk(at(3, 3), at(9, 3))).toBe(30);
    expect(map.walk(at(3, 3), at(6, 4))).toBeUndefined();
  });

  test.each(["square", "hex-pointy", "hex-flat"])(
    "rooms and a slanting corridor are joined and sealed on %s",
    (kind) => {
      const cell = (x, y) => cellAt({ kind, size: 1, origin: at(0, 0) }, at(x, y));
      const rooms = [
        room(cell(3, 3), cell(7, 6)),
        room(cell(6, 5), cell(9, 8)),
        room(cell(15, 12), cell(19, 16)),
      ];
      expect(sketch(rooms, kind).walk(cell(3, 3), cell(17, 14))).toBeUndefined();
      const map = sketch([...rooms, corridor(cell(8, 7), cell(17, 14))], kind);
      expect(map.walk(cell(3, 3), cell(17, 14))).toBeDefined();
      expect(map.walk(cell(3, 3), cell(15, 3))).toBeUndefined();
    },
  );

  test("hex rooms that merge, and a corridor between them, leave no stub of wall", () => {
    const cell = (x, y) => cellAt({ kind: "hex-pointy", size: 1, origin: at(0, 0) }, at(x, y));
    const rooms = [
      room(cell(1.5, 6.1), cell(5, 8.7)),
      room(cell(2, 5.2), cell(4.5, 9.5)),
      room(cell(8, 12), cell(12, 14)),
    ];
    const { barriers } = sketch(
      [...rooms, corridor(cell(3.5, 9.5), cell(5.5, 13), cell(9.5, 13))],
      "hex-pointy",
    );
    const ends = barriers.flatMap(({ from, to }) => [from, to]);
    expect(ends.filter((end) => ends.filter((other) => samePoint(end, other)).length !== 2)).toEqual([]);
  });

  test("a huge room is refused", () => {
    expect(() => sketch([room(at(0, 0), at(900, 900))])).toThrow("at most 10,000 cells");
  });
});

describe("barriers", () => {
  test("a door cuts the wall that it is drawn on, and spares one that it meets", () => {
    const walls = [barrier("wall", at(1, 3), at(9, 3)), barrier("wall", at(5, 3), at(5, 8))];
    const map = sketch([...walls, barrier("door", at(6, 3), at(4, 3))]);
    expect([map.length("wall"), map.length("door")]).toEqual([11, 2]);
  });

  test("a door drawn a little off a wall leaves no gap beside it", () => {
    const map = sketch([barrier("wall", at(0, 3.1), at(80, 3.1)), barrier("door", at(4, 3), at(5, 3))]);
    expect(map.barriers.map(({ from, to }) => [from, to])).toEqual([
      [at(0, 3.1), at(4, 3)],
      [at(5, 3), at(80, 3.1)],
      [at(4, 3), at(5, 3)],
    ]);
  });

  test("a door that becomes a window loses its state", () => {
    const { table, barriers } = sketch([{ ...barrier("door", at(1, 1), at(2, 1)), door: "locked" }]);
    table.run({ type: "retypeBarriers", barriers: [barriers[0].id], kind: "window" });
    expect(table.state.barriers.get(barriers[0].id)).toEqual({
      ...barriers[0],
      kind: "window",
      door: undefined,
    });
  });

  test("moving a corner takes both its walls", () => {
    const map = sketch([
      barrier("wall", at(1, 1), at(4, 1), at(4, 4)),
      { type: "moveJoint", from: at(4, 1), to: at(1, 4) },
    ]);
    expect(map.barriers.map(({ from, to }) => [from, to])).toEqual([
      [at(1, 1), at(1, 4)],
      [at(1, 4), at(4, 4)],
    ]);
  });
});

describe("props and ground", () => {
  const stamp = (kind) => ({ type: "stampProps", kind, at: [at(5.5, 5.5)] });

  test.each([
    ["pillar", "partial"],
    ["tree", "partial"],
    ["boulder", "full"],
  ])("a %s takes up its cell and gives %s cover", (kind, degree) => {
    const map = sketch([stamp(kind)]);
    expect(map.walk(at(4, 5), at(5, 5))).toBeUndefined();
    expect(map.cover(at(1, 5), at(6, 5))).toBe(degree);
  });

  test.each(["crate", "table"])("a %s can be climbed", (kind) => {
    expect(sketch([stamp(kind)]).walk(at(4, 5), at(5, 5))).toBe(10);
  });

  test("a prop's barriers move and go with it", () => {
    const { table } = sketch([stamp("crate")]);
    const ids = [...table.state.props.keys()];
    table.run({ type: "moveDrawn", ids, by: at(10, 0) });
    expect([...table.state.barriers.values()].map(({ from }) => Math.floor(from.x))).toEqual([
      15, 15, 15, 15,
    ]);
    table.run({ type: "erase", ids });
    expect([table.state.props.size, table.state.barriers.size]).toEqual([0, 0]);
  });

  test("strokes of one ground join where they touch", () => {
    const dab = (x) => ({ type: "paintGround", ground: "water", width: 2, snap: false, points: [at(x, 5)] });
    expect(sketch([dab(3), dab(4), dab(20)]).table.state.patches.size).toBe(2);
  });

  test("planks laid over a bog are easy going", () => {
    const brush = { type: "paintGround", width: 1, snap: true };
    const { table, map } = sketch([
      { ...brush, ground: "water", difficult: true, points: [at(3.5, 1.5), at(3.5, 3.5)] },
      { ...brush, ground: "planks", points: [at(1.5, 2.5), at(5.5, 2.5)] },
    ]);
    const cells = difficultCells(map.grid, [...table.state.patches.values()]);
    expect(cells.map(([corner]) => corner)).toEqual([at(3, 1), at(3, 3)]);
  });
});

describe("growing", () => {
  test("a room past the top left shifts everything alike, and tokens keep their cells", () => {
    const map = sketch([barrier("wall", at(1, 0), at(1, 1)), room(at(-4, -3), at(-2, -1))]);
    expect(map.map.size).toEqual({ width: 86, height: 35 });
    expect(map.barriers[0].from).toEqual(at(7, 5));
    expect(centreOf(map.map.grid, map.table.get("A").token.at)).toEqual(at(6.5, 5.5));
    expect(map.walk(at(-4, -3), at(-2, -1))).toBe(10);
  });

  test("a picture keeps its place and size", () => {
    const picture = { id: "picture", width: 800, height: 300 };
    const { map } = sketch([
      { type: "setPicture", picture },
      room(at(-4, 3), at(-2, 5)),
      room(at(80, 3), at(82, 5)),
    ]);
    expect(map.pictureArea).toEqual({ x: 6, y: 0, width: 80, height: 30 });
  });

  test("a map does not grow without end", () => {
    expect(() => sketch([barrier("wall", at(0, 0), at(1500, 0))])).toThrow("at most 1,000 cells a side");
  });
});
