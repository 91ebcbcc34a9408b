import { expect, test } from "vitest";
import { give, hpOf, stage } from "../../games/classic/testing";
import { stage as dynamic } from "../../games/dynamic/testing";
import { stage as martial } from "../../games/martial/testing";
import { featureSchema } from "../../records/features/feature";
import { specialAsFeature } from "./special-as-feature";

const ACTION = "feature:Old";

function knowing(special, fight = stage("A r")) {
  const feature = featureSchema.parse(specialAsFeature({ name: "Old", ...special }, fight.state.game.id));
  return give(fight, "A", { features: [feature] }).turnOf("A");
}

const used = (special, dice) => knowing(special).act("A", ACTION, "r", { dice });
const labelsOn = (fight) => fight.get("r").character.conditions.map(({ label }) => label);

test.each([
  ["works", 20, 14],
  ["works", 2, 17],
  ["fails", 2, 14],
])("damage for half where a check %s leaves, after a roll of %i, %i HP", (when, roll, hp) => {
  const outcomes = [{ kind: "damage", dice: "6", half: true, when }];
  expect(hpOf(used({ test: "check", outcomes }, [roll]), "r")).toBe(hp);
});

test.each([
  ["check", "always", 2, 1],
  ["check", "works", 2, 0],
  ["check", "fails", 2, 1],
  ["check", "fails", 20, 0],
  ["save", "works", 20, 1],
  ["save", "fails", 20, 0],
])("with a %s, a zone for “%s” and a roll of %i make %i zones", (test, when, roll, zones) => {
  expect(used({ test, outcomes: [{ kind: "zone", when }] }, [roll]).state.zones.size).toBe(zones);
});

test("a zone repeats a save with the special’s own stat and bonus", () => {
  const special = { test: "save", stat: "strength", bonus: 2, outcomes: [{ kind: "zone", repeats: true }] };
  const { difficulty } = knowing(special).preview("A", "r", { action: ACTION }).check;
  expect([...used(special, [20]).state.zones.values()]).toMatchObject([{ origin: { difficulty } }]);
});

test("the special’s own save ends a condition, and leaves one that lasts for good", () => {
  const outcomes = [
    { kind: "condition", name: "Dazed", ends: "save" },
    { kind: "condition", name: "Cursed", ends: "never" },
  ];
  const fight = used({ against: "wisdom", difficulty: 17, outcomes }, []);
  expect(fight.get("r").character.conditions[0].save).toEqual({ stat: "wisdom", difficulty: 17 });
  expect(labelsOn(fight.turnOf("r").turnOf("A", { dice: [20] }))).toEqual(["Cursed"]);
});

test("an attack on an area has no penalty for its second victim", () => {
  const fight = knowing({ aim: "aura", size: 5, test: "attack", total: 5 }, dynamic("r A s"));
  fight.act("A", ACTION, undefined, { dice: [5, 5] });
  expect(fight.log.filter((line) => line.includes(": 10 against"))).toHaveLength(2);
});

const act = (fight, settings = {}, target = "r") => fight.act("A", ACTION, target, settings);

test.each([
  ["zone", { repeats: true }],
  ["light", {}],
])("an aura’s %s leaves out its user’s own cell", (kind, more) => {
  const fight = knowing(
    { aim: "aura", size: 5, outcomes: [{ kind, ...more }] },
    stage(". . .\n. A .\n. . r"),
  );
  const [{ cells }] = act(fight).state.zones.values();
  expect(cells).toHaveLength(8);
});

test("damage that is written for a critically failed save is not made worse by it", () => {
  const outcomes = [{ kind: "damage", dice: "4", when: "critical" }];
  const fight = knowing({ test: "save", difficulty: 15, outcomes }, dynamic("A r"));
  expect(hpOf(act(fight, { dice: [1] }), "r")).toBe(26);
});

test("in Dynamic Combat, damage of no type bludgeons", () => {
  const sheets = { r: { immunities: ["bludgeoning"] } };
  const fight = knowing({ outcomes: [{ kind: "damage", dice: "4" }] }, dynamic("A r", { sheets }));
  expect(hpOf(act(fight), "r")).toBe(30);
});

test("burning with damage of its own does that alone, and as fire", () => {
  const outcomes = [{ kind: "condition", name: "Burning", damage: "2" }];
  const fight = act(knowing({ outcomes }, dynamic("A r")))
    .turnOf("r")
    .turnOf("A");
  expect(fight.log).toContain("r takes 2 fire damage.");
  expect(hpOf(fight, "r")).toBe(28);
});

test("being prone keeps the changes and the end that it was given", () => {
  const outcomes = [{ kind: "condition", name: "Prone", ends: "rest", speed: -10 }];
  expect(used({ outcomes }, []).run({ type: "endFight" }).get("r").status).toMatchObject({
    posture: "prone",
    speed: 20,
  });
});

test("a save ends its own condition, and no other of the same special", () => {
  const outcomes = [
    { kind: "condition", name: "Dazed", ends: "save" },
    { kind: "condition", name: "Shaken", ends: "save" },
    { kind: "condition", name: "Marked" },
  ];
  expect(
    labelsOn(
      used({ outcomes }, [])
        .turnOf("r")
        .turnOf("A", { dice: [20, 1] }),
    ),
  ).toEqual(["Shaken", "Marked"]);
});

test("help at a fight’s end puts out the fire, and leaves the poison that came with it", () => {
  const outcomes = [
    { kind: "condition", name: "Poisoned", ends: "rest" },
    { kind: "condition", name: "Burning" },
  ];
  expect(labelsOn(act(knowing({ outcomes }, dynamic("A r"))).run({ type: "endFight" }))).toEqual([
    "Poisoned",
  ]);
});

test.each([
  ["contest", "works", [20], undefined, 15],
  ["save", "always", [20], 7, 7],
])(
  "after a %s, the save that ends a condition is set as the special’s",
  (test, when, dice, difficulty, set) => {
    const outcomes = [{ kind: "condition", name: "Dazed", ends: "save", when }];
    const fight = used({ test, stat: "strength", bonus: 2, difficulty, outcomes }, dice);
    expect(fight.get("r").character.conditions[0].save.difficulty).toBe(set);
  },
);

test.each([
  ["fails", [20, 1], 20],
  ["fails", [20, 20], 14],
  ["works", [20, 1], 14],
  ["works", [20, 20], 17],
])("what the user takes where it %s goes by the best of the saves %j", (when, dice, hp) => {
  const outcomes = [{ kind: "damage", dice: "6", on: "user", half: true, when }];
  const fight = knowing({ aim: "aura", size: 5, test: "save", outcomes }, stage("r A s"));
  expect(hpOf(act(fight, { dice }), "A")).toBe(hp);
});

test("a check in an empty area lays its zone, and does nothing to its user", () => {
  const outcomes = [{ kind: "damage", dice: "6" }, { kind: "zone" }];
  const fight = knowing({ aim: "aura", size: 5, test: "check", outcomes }, stage("A . . r"));
  act(fight, { dice: [20] });
  expect([hpOf(fight, "A"), fight.state.zones.size]).toEqual([20, 1]);
});

test("outcomes that bear on each other keep their order", () => {
  const outcomes = [
    { kind: "cure", name: "Dazed", when: "always" },
    { kind: "condition", name: "Dazed" },
    { kind: "damage", dice: "4", when: "always" },
    { kind: "healing", dice: "3" },
  ];
  const fight = used({ test: "check", outcomes }, [20]);
  expect([labelsOn(fight), hpOf(fight, "r")]).toEqual([["Dazed"], 19]);
});

test("the user’s own outcomes come after the target’s", () => {
  const outcomes = [
    { kind: "push", on: "user" },
    { kind: "push", feet: -5 },
  ];
  const fight = act(knowing({ outcomes }, stage(". A r")));
  expect([fight.get("A").token.at.x, fight.get("r").token.at.x]).toEqual([0, 2]);
});

test.each(["works", "always"])("a special’s own damage (%s) does not wake whom it puts to sleep", (when) => {
  const outcomes = [
    { kind: "condition", name: "Asleep" },
    { kind: "damage", dice: "1", when },
  ];
  expect(labelsOn(act(knowing({ test: "check", outcomes }, martial("A r")), { dice: [6, 6] }))).toEqual([
    "Asleep",
  ]);
});

test("what a zone brings as a turn starts does not count that turn among its rounds", () => {
  const outcomes = [
    { kind: "zone", repeats: true },
    { kind: "condition", name: "Blinded", ends: "rounds" },
  ];
  expect(labelsOn(used({ outcomes }, []).turnOf("r").turnOf("A"))).toEqual(["Blinded"]);
});

test("one who is prone already still gains a prone condition with changes of its own", () => {
  const outcomes = [{ kind: "prone" }, { kind: "condition", name: "Prone", speed: -10 }];
  expect(used({ outcomes }, []).get("r").status.speed).toBe(20);
});
