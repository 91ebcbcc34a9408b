import { describe, expect, test } from "vitest";
import { allowanceOf } from "../../engine/fight/movement";
import { hpOf, postureOf } from "../../games/classic/testing";
import { against, bruteWith, CLAW, labelsOn } from "./playing";

const HIT = [15, 1];
const TAIL = CLAW.replace("Claw", "Tail");
const ROAR =
  "Roar. Each creature of the brute's choice within 30 feet of it must succeed on a DC 12 Wisdom saving throw or become frightened for 1 minute. If a creature's saving throw is successful or the effect ends for it, the creature is immune to the brute's Roar for the next 24 hours.";
const acting = (picture, ...entries) => against(picture, ["Actions", ...entries]).turnOf("r");
const swing = (fight, weapon) =>
  fight.attack("r", "A", { choices: { weapon: `weapon-${weapon}` }, dice: [1] });

describe("a multiattack", () => {
  test.each([
    [
      "The brute can use its Roar. It then makes three attacks: one with its tail and two with its claws.",
      "Roar, Tail, 2 Claw",
    ],
    ["The brute makes two Claw attacks, or it makes three Tail attacks.", "2 Claw; 3 Tail"],
    [
      "The brute makes two attacks, using Claw or Tail in any combination, and uses Roar.",
      "2 Claw or Tail, Roar",
    ],
    ["The brute makes two Claw attacks. It can replace one attack with a use of Roar.", "Claw or Roar, Claw"],
  ])("%s", (text, routine) => {
    expect(bruteWith("Actions", `Multiattack. ${text}`, CLAW, TAIL, ROAR).profile.sheet.routine).toBe(
      routine,
    );
  });

  test("keeps to the routine that it began", () => {
    const fight = acting(
      "A r",
      "Multiattack. The brute makes two Claw attacks, or it makes three Tail attacks.",
      CLAW,
      TAIL,
    );
    const [weapon] = swing(fight, 0).preview("r", "A").choices;
    expect(weapon.options.filter(({ closed }) => !closed).map(({ label }) => label)).toEqual(["Claw"]);
    expect(swing(fight, 0).offer("r", "attack").barred).toContain("no action left");
  });

  test("holds its feature, before or after the attacks, once", () => {
    const begun = () =>
      acting("A r s", "Multiattack. The brute makes two Claw attacks and uses Roar.", CLAW, ROAR);
    const first = begun().act("r", "feature:Roar", undefined, { dice: [2] });
    expect([labelsOn(first, "A"), labelsOn(first, "s")]).toEqual([["Frightened"], []]);
    expect(swing(swing(first, 0), 0).offer("r", "feature:Roar").barred).toBeDefined();
    const held = begun().attack("r", "A", { dice: [1], picks: ["no"] });
    expect(swing(held, 0).offer("r", "feature:Roar").barred).toBeUndefined();
  });
});

describe("a grab", () => {
  const GRAB = `${CLAW} If the target is a Medium or smaller creature, it has the Grappled condition (escape DC 14) from one of one claws, and it has the Restrained condition until the grapple ends.`;
  const GULP =
    "Gulp. The brute makes one claw attack against a Medium or smaller target it is grappling. If the attack hits, the target is swallowed, and the grapple ends. While swallowed, the target is blinded and restrained, it has total cover against attacks and other effects outside the brute, and it takes 3 (1d6) acid damage at the start of each of the brute's turns. If the brute takes 4 damage or more on a single turn from a creature inside it, the brute must succeed on a DC 14 Constitution saving throw at the end of that turn or regurgitate all swallowed creatures, which fall prone in a space within 10 feet of the brute. If the brute dies, a swallowed creature is no longer restrained by it and can escape from the corpse using 5 feet of movement, exiting prone.";
  const held = () => acting("A r s . . .\n. . . . . .", GRAB, GULP).attack("r", "A", { dice: HIT });
  const gulp = (dice) => held().turnOf("r").act("r", "feature:Gulp", "A", { dice });

  test("holds until an escape meets its DC", () => {
    expect(labelsOn(held(), "A")).toEqual(["Grappled", "Restrained"]);
    expect(
      labelsOn(
        held()
          .turnOf("A")
          .act("A", "break-free", undefined, { dice: [10] }),
        "A",
      ),
    ).toHaveLength(2);
    expect(
      labelsOn(
        held()
          .turnOf("A")
          .act("A", "break-free", undefined, { dice: [11] }),
        "A",
      ),
    ).toEqual([]);
  });

  test("becomes a swallowing only on a hit", () => {
    expect(labelsOn(gulp([2, 2]), "A")).toEqual(["Grappled", "Restrained"]);
    expect(labelsOn(gulp([15, 15, 1]), "A")).toEqual(["Swallowed", "Blinded", "Restrained"]);
  });

  test("the swallowed are digested, carried, and safe from others", () => {
    const fight = gulp([15, 15, 1]).turnOf("r", { dice: [4] });
    expect(hpOf(fight, "A")).toBe(10);
    fight.run({ type: "move", token: "r", to: { x: 4, y: 1 } });
    expect(fight.get("A").token.at.x).toBe(3);
    expect(fight.preview("s", "A", { action: "reaction-attack" }).objection).toContain("beyond all reach");
  });

  test("the swallowed are out of reach of the swallower’s own blows, and of any helping hand", () => {
    const fight = gulp([15, 15, 1]).turnOf("r", { dice: [4] });
    expect(fight.preview("r", "A").objection).toBe("A is beyond all reach.");
    expect(fight.turnOf("s").preview("s", "A", { action: "shove" }).objection).toContain("beyond all reach");
  });

  test("enough damage from inside brings them up", () => {
    const fight = gulp([15, 15, 1]).turnOf("A").attack("A", "r", { otherDice: 6 });
    expect(labelsOn(fight.run({ type: "nextTurn" }, { dice: [2] }), "A")).toEqual(["Prone"]);
  });
});

test("a drain adds up, and kills at nothing", () => {
  const fight = against("A r", ["Actions", `${CLAW} The target's Hit Point maximum decreases by 9.`]);
  const drained = () => fight.attack("r", "A", { dice: HIT });
  expect([drained().get("A").status.maxHp, drained().get("A").status.maxHp]).toEqual([11, 2]);
  expect(postureOf(fight.attack("r", "A", { otherDice: 4, dice: [15] }), "A")).toBe("dead");
});

test("other dice take the usual ones’ place, on a critical too", () => {
  const swarm = CLAW.replace(
    "4 (1d4 + 2) slashing damage",
    "7 (3d4) slashing damage, or 2 (1d4) slashing damage if the brute is Bloodied",
  );
  const bloodied = () =>
    against("A r", ["Actions", swarm]).run({ type: "damage", tokens: ["r"], amount: 20 });
  expect(hpOf(bloodied().attack("r", "A", { dice: [15, 3] }), "A")).toBe(17);
  expect(hpOf(bloodied().attack("r", "A", { dice: [20, 3, 3] }), "A")).toBe(14);
});

test("a second failure turns to stone", () => {
  const GAZE =
    "Gaze. Constitution Saving Throw: DC 12, one creature within 30 feet. First Failure: The target has the Restrained condition and repeats the save at the end of its next turn if it is still Restrained, ending the effect on itself on a success. Second Failure: The target has the Petrified condition instead of the Restrained condition.";
  const after = (face) =>
    acting("A r", GAZE)
      .act("r", "feature:Gaze", "A", { dice: [2] })
      .turnOf("A")
      .run({ type: "nextTurn" }, { dice: [face] });
  expect([labelsOn(after(2), "A"), labelsOn(after(19), "A")]).toEqual([["Petrified"], []]);
});

test("two breaths share one recharge", () => {
  const breath = (name) =>
    `${name} Breath. The brute exhales fumes in a 15-foot cone. Each creature in that area must succeed on a DC 12 Wisdom saving throw or take 1 poison damage.`;
  const fight = acting(
    "A r",
    "Fumes (Recharge 6). The brute uses one of the following breath weapons.",
    breath("Hot"),
    breath("Sour"),
  );
  fight.act("r", "feature:Hot Breath", undefined, {
    area: { at: { x: 1, y: 0 }, toward: { x: -1, y: 0 } },
    otherDice: 2,
  });
  expect(fight.turnOf("r", { dice: [5] }).offer("r", "feature:Sour Breath").barred).toBeDefined();
  expect(fight.turnOf("r", { dice: [6] }).offer("r", "feature:Sour Breath").barred).toBeUndefined();
});

describe("a legendary creature", () => {
  const legend = (picture) =>
    against(picture, [
      "Shrug (1/Day). If the brute fails a saving throw, it can choose to succeed instead.",
      "Actions",
      CLAW,
      "Legendary Actions",
      "The brute can take 2 legendary actions.",
      "Swipe. The brute makes one claw attack.",
      "Drift. The brute can fly up to half its flying speed.",
      "Leap (Costs 2 Actions). The brute moves up to half its Speed, and it makes one Claw attack.",
    ]).turnOf("A");
  const next = (fight, script = {}) => fight.run({ type: "nextTurn" }, script);

  test("is offered one after each other turn, while it has any", () => {
    const fight = legend("A B C\n. r D");
    next(next(next(fight, { dice: HIT }), { dice: HIT }));
    expect(fight.asked).toEqual([
      "r may take a legendary action, with 2 left.",
      "r may take a legendary action, with 1 left.",
    ]);
    expect(fight.offer("r", "feature:Swipe")).toBeUndefined();
    next(fight);
    expect(fight.offer("r", "feature:Swipe").barred).toBeUndefined();
  });

  test("closes in for one that moves first", () => {
    const fight = next(legend("A . . r"), { dice: HIT });
    expect([fight.get("r").token.at.x, hpOf(fight, "A")]).toEqual([1, 17]);
  });

  test("may move from its card, once, outside its turn", () => {
    const fight = legend("A . . . . . . r").act("r", "feature:Drift");
    expect(allowanceOf(fight.state, fight.get("r")).feet).toBe(20);
    expect(fight.offer("r", "feature:Drift").barred).toBeDefined();
  });
});

test("spells are cast at an entry’s cost and level, from its uses", () => {
  const { features } = bruteWith(
    "Actions",
    "Spellcasting. The brute casts one of the following spells, using Wisdom as the spellcasting ability (spell save DC 13):\n2/Day Each: Fireball (level 5 version)",
    "Bonus Actions",
    "Aid (1/Day). The brute casts Bless or Cure Wounds, using the same spellcasting ability as Spellcasting.",
  ).profile;
  expect(features).toMatchObject([
    { name: "Fireball", castAt: 5, uses: { count: 2 } },
    { name: "Aid", uses: { count: 1 } },
    { name: "Bless", spends: { pool: "Aid" }, activity: { cost: "bonus" } },
    { name: "Cure Wounds", spends: { pool: "Aid" } },
  ]);
});

test.each([
  ["Maw", true],
  ["Smash", true],
  ["Rusty Cleaver", undefined],
  ["Longsword", undefined],
  ["Rock", undefined],
])("a monster’s %s is a part of it or a thing that it holds", (name, natural) => {
  const [weapon] = bruteWith("Actions", CLAW.replace("Claw", name)).profile.sheet.weapons;
  expect(weapon.natural).toBe(natural);
});

test("one spell that is cast once a day is not cast at will", () => {
  const text =
    "Innate Spellcasting (1/Day). The brute can innately cast fog cloud, requiring no material components.";
  const [spell] = bruteWith(text, "Actions", CLAW).profile.features;
  expect(spell).toMatchObject({ name: "Fog Cloud", uses: { count: 1, refill: "day" } });
});
