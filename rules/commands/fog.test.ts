import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { move, stage } from "../games/martial/testing";
import { knownGround } from "../perception/known-ground";
import { covers, isInMask, rectsOf, union, without } from "../perception/mask";
import { rectMask } from "../perception/mask-shapes";
import { moveFog } from "../perception/move-fog";
import { knownGroundSchema } from "../records/fog";
import { campaignOf } from "../records/lookup";
import { Watched } from "../views/tv/testing";

const segment = (x, y, toX, toY) => ({ from: { x, y }, to: { x: toX, y: toY } });

/** A and r are in the west room, and s is behind a door that stops a little short of its wall. */
function twoRooms(mode) {
  const barriers = [
    { kind: "wall", ...segment(0, 4, 80, 4) },
    { kind: "wall", ...segment(3, 1.1, 3, 4) },
    { kind: "door", door: "closed", ...segment(3, 0, 3, 0.9) },
  ];
  const table = new Watched(stage("A r . . s", { barriers }).run({ type: "setFog", mode }).state);
  const door = [...table.state.barriers.values()].find(({ kind }) => kind === "door");
  return Object.assign(table, {
    swing: () => table.run({ type: "swingDoor", door: door.id }),
    paint: (area, reveal = true) => table.run({ type: "paintFog", area, reveal }),
    names: () => table.view.tokens.map(({ name }) => name).join(" "),
    knows: (x, y) => isInMask(table.view.known.flat(), { x, y }),
  });
}

describe("fog by hand", () => {
  test("one click reveals a room as far as its walls and doors, open or not", () => {
    const table = twoRooms("hand");
    expect(table.names()).toBe("A");
    table.swing();
    table.paint({ kind: "room", at: { x: 1, y: 2 } });
    expect(table.view.known.flatMap(rectsOf)).toEqual([{ x: 0, y: 0, width: 3, height: 4 }]);
    expect(table.names()).toBe("A r");
  });

  test("a brush hides all along its stroke", () => {
    const table = twoRooms("hand");
    table.paint({ kind: "all" });
    table.paint(
      {
        kind: "brush",
        radius: 1,
        points: [
          { x: 4, y: -3 },
          { x: 4, y: 6 },
        ],
      },
      false,
    );
    expect([table.knows(4.9, 3), table.knows(5.2, 3), table.knows(4, 6.8)]).toEqual([false, true, false]);
    expect(table.names()).toBe("A r");
  });

  test("a stroke rewrites only the strips of ground that it changes", () => {
    const table = twoRooms("hand");
    table.paint({ kind: "all" });
    const before = table.view.known;
    table.paint({ kind: "rect", rect: { x: 1, y: 9, width: 2, height: 2 } }, false);
    expect(table.view.known.map((strip, index) => strip === before[index])).toEqual([
      true,
      false,
      true,
      true,
    ]);
  });

  test("painting needs fog", () => {
    expect(() => twoRooms("none").paint({ kind: "all" })).toThrow("no fog");
  });

  test("it moves with its map", () => {
    const fight = stage("A").run({ type: "setFog", mode: "hand" });
    const { encounter } = campaignOf(fight.state);
    fight.run({
      type: "paintFog",
      reveal: true,
      area: { kind: "rect", rect: { x: 1, y: 1, width: 2, height: 3 } },
    });
    fight.edit((play) => moveFog(play, encounter, { scale: 2, by: { x: 5, y: -3 } }));
    expect(knownGround(fight.state, fight.state.fog.get(encounter)).flatMap(rectsOf)).toEqual([
      { x: 7, y: 0, width: 4, height: 5 },
    ]);
  });
});

describe("fog by sight", () => {
  test("opening a door shows the room, and one undo forgets it", () => {
    const table = twoRooms("sight");
    expect([table.names(), table.knows(4.5, 0.5)]).toEqual(["A r", false]);
    table.swing();
    expect([table.names(), table.knows(4.5, 0.5)]).toEqual(["A r s", true]);
    table.undo();
    expect([table.names(), table.knows(4.5, 0.5)]).toEqual(["A r", false]);
  });

  test("explored ground is remembered, but not who is on it", () => {
    const table = twoRooms("sight");
    table.swing();
    table.run(move("A", 2, 3));
    expect([table.names(), table.knows(4.5, 0.5)]).toEqual(["A r", true]);
    table.run({ type: "setFog", mode: "hand" });
    expect(table.names()).toBe("A");
  });

  test("a hidden member of the party sees nothing for the players", () => {
    const table = twoRooms("sight");
    table.run({ type: "editTokens", tokens: ["A"], changes: { presence: "hidden" } });
    expect([table.names(), table.view.sight]).toEqual(["", []]);
  });
});

test("masks add and subtract as sets of points do", async () => {
  const size = { width: 10, height: 10 };
  const side = fc.integer({ min: -2, max: 12 });
  const stroke = fc.record({ x: side, y: side, width: fc.nat(8), height: fc.nat(8), adds: fc.boolean() });
  const property = fc.property(fc.array(stroke), fc.nat(9), fc.nat(9), (strokes, column, row) => {
    const [x, y] = [column + 0.5, row + 0.5];
    const mask = strokes.reduce((sum, rect) => (rect.adds ? union : without)(sum, rectMask(rect, size)), []);
    const last = strokes.findLast(
      (rect) => x > rect.x && x < rect.x + rect.width && y > rect.y && y < rect.y + rect.height,
    );
    expect(isInMask(mask, { x, y })).toBe(last?.adds ?? false);
    expect(covers(mask, rectMask({ x: column, y: row, width: 1, height: 1 }, size))).toBe(
      last?.adds ?? false,
    );
    expect(rectsOf(mask).reduce((sum, rect) => union(sum, rectMask(rect, size)), [])).toEqual(mask);
    expect(knownGroundSchema.shape.mask.safeParse(mask).success).toBe(true);
  });
  await fc.assert(property, { seed: 1 });
});
