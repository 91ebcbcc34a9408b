import { expect, test } from "vitest";
import { move, stage } from "../../games/martial/testing";
import { howSeen } from "../../perception/light";

const barriers = [{ kind: "low", from: { x: 1, y: 0 }, to: { x: 1, y: 1 } }];
const hidden = () => stage("A . . r", { barriers }).act("A", "hide", undefined, { dice: [4, 4] });
const seen = (fight) => howSeen(fight.state, fight.get("r"), fight.get("A"));

test("nobody hides in plain view", () => {
  expect(() => stage("A . . r").act("A", "hide")).toThrow("in plain view of r");
});

test("whoever hides behind cover is unseen, until they attack or step into the open", () => {
  expect(seen(hidden())).toBe("no");
  expect(seen(hidden().attack("A", "r", { force: true, otherDice: 1 }))).toBe("clearly");
  expect(seen(hidden().run(move("A", 2, 2)))).toBe("clearly");
});
