import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellsOf, centreOf, cover, hasClearShot, lookoutAt, sees } from "..";
import { positionsOn, RUNS } from "../testing/arbitrary";
import { boardWith } from "../testing/boards";

describe.each(["square", "hex-pointy"])("the quick answers agree with the full ones: %s", (kind) => {
  test("a lookout sees what one of its cells sees, whatever it has looked at before", () => {
    fc.assert(
      fc.property(positionsOn(kind), ({ figures, ...plan }) => {
        const { terrain } = boardWith(figures, plan);
        const centres = (figure) => cellsOf(plan.grid, figure).map((cell) => centreOf(plan.grid, cell));
        const [watcher, ...others] = figures;
        const isSeen = (other) =>
          centres(watcher).some((from) => centres(other).some((to) => sees(terrain, from, to)));
        expect(others.map(lookoutAt(terrain, watcher))).toEqual(others.map(isSeen));
      }),
      RUNS,
    );
  });

  test("a shot is clear where there is no cover", () => {
    fc.assert(
      fc.property(positionsOn(kind), ({ figures, ...plan }) => {
        const board = boardWith(figures, plan);
        const [shooter, ...targets] = figures;
        for (const target of targets) {
          expect(hasClearShot(board, shooter, target)).toBe(cover(board, shooter, target).degree === "none");
        }
      }),
      RUNS,
    );
  });
});
