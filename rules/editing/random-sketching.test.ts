import * as fc from "fast-check";
import { expect, test } from "vitest";
import { execute } from "../commands/execute";
import { stage } from "../games/martial/testing";
import { lengthOf, TOUCHING } from "../geometry/grid/segments";
import { openEncounter } from "../records/lookup";
import { applyChanges, reverseChanges, tableSchemas } from "../records/tables";

const is = fc.constant;
const whole = fc.integer({ min: -4, max: 8 });
const cell = fc.record({ x: whole, y: whole });
const tenths = fc.integer({ min: -40, max: 80 }).map((value) => value / 10);
const point = fc.oneof(cell, fc.record({ x: tenths, y: tenths }));
const few = (item) => fc.array(item, { minLength: 1, maxLength: 4 });
const kind = fc.constantFrom("square", "hex-pointy", "hex-flat");

const gesture = fc.oneof(
  fc.record({ type: is("drawRoom"), from: cell, to: cell, ground: is("planks") }),
  fc.record({ type: is("drawCorridor"), through: few(cell), ground: is("dirt") }),
  fc.record({
    type: is("drawBarrier"),
    kind: fc.constantFrom("wall", "door"),
    points: fc.tuple(point, point),
  }),
  fc.record({
    type: is("paintGround"),
    ground: is("water"),
    difficult: fc.boolean(),
    snap: fc.boolean(),
    width: is(2),
    points: few(point),
  }),
  fc.record({ type: is("stampProps"), kind: fc.constantFrom("tree", "crate"), at: few(point) }),
  fc.record({ type: is("moveJoint"), from: cell, to: point }),
  fc.record({
    type: is("setGrid"),
    grid: fc.record({ kind, size: fc.constantFrom(0.7, 1, 1.5), origin: point }),
  }),
);

test("any sketch stays on the map and can be stored, and undo gives back its walls", async () => {
  const holds = fc.property(kind, fc.array(gesture, { minLength: 4, maxLength: 8 }), (grid, gestures) => {
    let { state } = stage("A r", { grid });
    for (const command of gestures) {
      const outcome = execute(state, { command });
      if (outcome.kind === "refused") continue;
      const unfit = outcome.changes.filter(
        ({ table, after }) => after && !tableSchemas[table].safeParse(after).success,
      );
      expect(unfit).toEqual([]);
      expect(applyChanges(outcome.state, reverseChanges(outcome.changes)).barriers).toEqual(state.barriers);
      state = outcome.state;
    }
    const { width, height } = openEncounter(state).map.size;
    const isOff = ({ x, y }) => Math.min(x, y, width - x, height - y) < -TOUCHING;
    const walls = [...state.barriers.values()].filter(({ prop }) => !prop);
    expect(walls.filter((wall) => isOff(wall.from) || isOff(wall.to) || lengthOf(wall) === 0)).toEqual([]);
  });
  await fc.assert(holds, { seed: 5, numRuns: 60 });
});
