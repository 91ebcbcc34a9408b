import { expect, test } from "vitest";
import { move, stage } from "../../../games/martial/testing";

test("a turn is one action, with movement before and after it", () => {
  const fight = stage(". . . . . . . .\nA . . . . . . .\n. . . . r . . .").turnOf("A");
  fight
    .run(move("A", 4, 1))
    .attack("A", "r", { dice: [1, 2] })
    .run(move("A", 6, 1));
  expect(fight.offer("A", "attack").barred).toBe("A has no action left.");
  expect(() => fight.run(move("A", 7, 1))).toThrow("0 ft left");
});
