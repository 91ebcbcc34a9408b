import { expect, test } from "vitest";
import { damage, move, stage } from "../../games/martial/testing";
import { lightOn } from "../../perception/light";

test("a torch lights its bearer's surroundings brightly for 20 ft and dimly for 40", () => {
  const fight = stage("A . . . b c . . d e", { light: "dark" });
  const lights = () => ["b", "c", "d", "e"].map((letter) => lightOn(fight.state, fight.get(letter)));
  expect(lights()).toEqual(["dark", "dark", "dark", "dark"]);
  fight.run({ type: "mark", tokens: ["A"], condition: "torch" });
  expect(lights()).toEqual(["bright", "dim", "dim", "dark"]);
});

test.each([
  (fight) => fight.run({ type: "mark", tokens: ["A"], condition: "torch" }),
  (fight) => fight.run({ type: "putCondition", tokens: ["A"], terms: { kind: "condition", name: "Torch" } }),
  (fight) => fight.act("A", "use-gear"),
])("lighting a torch takes one from the gear, in way %#", (light) => {
  const fight = light(stage("A").run({ type: "countGear", character: "A", name: "Torches", count: 3 }));
  expect([fight.has("A", "torch"), fight.log.at(-1)]).toEqual([true, "A lights a torch, and has 2 left."]);
  fight.run({ type: "mark", tokens: ["A"], condition: "torch" });
  expect(fight.get("A").character.gear).toBe("Torches ×2");
});

test("of two lines of torches, the one that was clicked is counted, and a late click adds no third", () => {
  const count = { type: "countGear", character: "A", name: "Torches", count: 4, was: 5 } as const;
  const fight = stage("A").run({
    type: "editCharacter",
    character: "A",
    changes: { gear: "2 Torches\n5 Torches" },
  });
  expect(fight.run(count).get("A").character.gear).toBe("2 Torches\n4 Torches");
  expect(fight.run(count).get("A").character.gear.split("\n")).toHaveLength(2);
});

test.each([12, 40])("a torch burns on where %i damage fells its bearer, and can be picked up", (amount) => {
  const fight = stage("A B . . . . . . . . . . c", { light: "dark", rules: ["killing-blow"] });
  fight
    .run({ type: "mark", tokens: ["A"], condition: "torch" })
    .run(damage("A", 1))
    .run(damage("A", amount - 1));
  expect([fight.has("A", "torch"), lightOn(fight.state, fight.get("B"))]).toEqual([false, "bright"]);
  expect(fight.log.at(-1)).toBe("A drops the torch, which burns on.");
  fight.act("B", "pick-up").run(move("B", 11));
  expect(["A", "c"].map((letter) => lightOn(fight.state, fight.get(letter)))).toEqual(["dark", "bright"]);
});

test("a dropped torch has burnt out after a rest", () => {
  const fight = stage("A")
    .run({ type: "mark", tokens: ["A"], condition: "torch" })
    .run(damage("A", 12));
  expect(fight.state.items.size).toBe(1);
  expect(fight.run({ type: "rest", days: 1 }).state.items.size).toBe(0);
});
