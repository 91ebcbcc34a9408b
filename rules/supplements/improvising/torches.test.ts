import { expect, test } from "vitest";
import { stage } from "../../games/martial/testing";
import { lightOn } from "../../perception/light";

test("a torch lights its bearer's surroundings brightly for 20 ft and dimly for 40", () => {
  const fight = stage("A . . . b c . . d e", { light: "dark" });
  const lights = () => ["b", "c", "d", "e"].map((letter) => lightOn(fight.state, fight.get(letter)));
  expect(lights()).toEqual(["dark", "dark", "dark", "dark"]);
  fight.run({ type: "mark", tokens: ["A"], condition: "torch" });
  expect(lights()).toEqual(["bright", "dim", "dim", "dark"]);
});
