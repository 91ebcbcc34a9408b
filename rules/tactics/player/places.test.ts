import { expect, test } from "vitest";
import { stage } from "../../games/martial/testing";
import { ActionValueCache } from "../appraisal/action-value-cache";
import { advantageAt } from "./places";
import { TurnContext } from "./turn-context";

test("a place behind smoke is a worse one to shoot from", () => {
  const fight = stage("A . . . . . . r").turnOf("r");
  const cells = [1, 2, 3, 4].flatMap((y) => [3, 4].map((x) => ({ x, y })));
  const { encounter } = fight.get("A").token;
  const smoke = { id: "smoke", encounter, name: "Smoke", look: "smoke", cells, touched: [] };
  const { state } = fight.edit((play) => play.put("zones", [{ ...smoke, secret: false, prepared: true }]));
  const context = new TurnContext(new ActionValueCache(state), state, "r", "steady");
  const shiftFrom = (y) =>
    advantageAt(context, { ...context.actor.figure, at: { x: 7, y } }, fight.get("A"), true, "none").shift;
  expect(shiftFrom(4)).toBeLessThan(shiftFrom(0));
});
