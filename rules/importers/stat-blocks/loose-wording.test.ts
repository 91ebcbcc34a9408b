import { describe, expect, test } from "vitest";
import { byHandOf } from "../../games/classic/library/by-hand";
import { lost } from "../../games/classic/library/heroes/testing";
import { give, postureOf } from "../../games/classic/testing";
import {
  action,
  against,
  bruteWith,
  CLAW,
  hit,
  labelsOn,
  multiattack,
  reaction,
  trait,
  wholly,
  wound,
} from "./playing";

const withTerms = (terms: string) => ["Actions", CLAW, `Deed (${terms}). The brute regains 4 hit points.`];

test.each([
  [
    trait,
    "Advantage on saves vs. being stunned.",
    "The brute has advantage on saving throws against being stunned.",
  ],
  [
    trait,
    "Can Dash as a bonus action when in dim light or darkness.",
    "While in dim light or darkness, the brute can take the Dash action as a bonus action.",
  ],
  [
    trait,
    "Upon death, the brute bursts, dealing 1d4 cold to all creatures within 10 ft.",
    "When the brute dies, each creature within 10 feet of it takes 2 (1d4) cold damage.",
  ],
  [
    trait,
    "Deals an extra 1d4 damage against deafened creatures.",
    "When the brute hits a deafened creature with an attack, the target takes an extra 2 (1d4) damage.",
  ],
  [
    hit,
    "DC 11 Str save or deafened until end of next turn.",
    "The target must succeed on a DC 11 Strength saving throw or be deafened until the end of its next turn.",
  ],
  [
    hit,
    "Target must make DC 11 Con save or be blinded for 1 min (save ends).",
    "The target must succeed on a DC 11 Constitution saving throw or be blinded for 1 minute. It can repeat the saving throw at the end of each of its turns, ending the effect on a success.",
  ],
  [
    action,
    "20-ft. cone, DC 11 Con save, 3d4 acid, half on a success.",
    "The brute spews bile in a 20-foot cone. Each creature in that area must make a DC 11 Constitution saving throw, taking 7 (3d4) acid damage on a failed save, or half as much damage on a successful one.",
  ],
  [
    action,
    "Each enemy within 15 ft.: 3d4 cold (DC 11 Wis half).",
    "Each enemy within 15 feet must make a DC 11 Wisdom saving throw, taking 7 (3d4) cold damage on a failed save, or half as much damage on a successful one.",
  ],
  [
    action,
    "It forces two creatures within 20 feet to make a DC 11 Wisdom save. On a fail: 1d4 cold.",
    "Up to two creatures within 20 feet must succeed on a DC 11 Wisdom saving throw or take 2 (1d4) cold damage.",
  ],
  [
    action,
    "The brute chooses any one creature within 20 feet, which regains 4 hit points.",
    "The brute targets one creature within 20 feet. The target regains 4 hit points.",
  ],
  [
    reaction,
    "When an attack would hit the brute, it adds 1 to its AC.",
    "The brute adds 1 to its AC against one attack that would hit it.",
  ],
  [
    multiattack,
    "Makes three attacks with any combination of claw and bite.",
    "The brute makes three attacks.",
  ],
])("a clipped wording is played like the full one: %#", (place, clipped, full) => {
  expect(wholly(place(clipped))).toEqual(wholly(place(full)));
});

test.each([
  [trait, "Whatever brushes against the brute is stuck fast."],
  [trait, "The brute can slip through walls."],
  [trait, "While in darkness or dim light, the brute is invisible."],
  [trait, "Allies within 15 feet of the brute can't be surprised."],
  [trait, "Enemies within 15 feet of the brute can't take reactions."],
  [trait, "While the brute is bloodied, allies within 15 feet have advantage on attack rolls."],
  [trait, "When a creature hits the brute with a melee attack, it regains 2 hit points."],
  [hit, "The gash bleeds freely."],
  [hit, "The target is deafened until the end of its turn."],
  [action, "The brute leaps among its foes. Each creature within 5 feet takes 3 thunder damage."],
  [trait, "whoever it fells rises at once as a zombie with 5 hit points."],
  [withTerms, "3 charges"],
  [withTerms, "Recharges in 2 rounds"],
])("what could be played wrongly is by hand: %#", (place, text) => {
  expect(byHandOf(bruteWith(...place(text)).profile)).toHaveLength(1);
});

test.each([
  ["Twice per Day", { uses: { count: 2, refill: "day" } }],
  ["1/Encounter", { uses: { count: 1, refill: "fight" } }],
  ["Recharge on a 6, Bonus Action", { uses: { rechargeOn: 6 }, activity: { cost: "bonus" } }],
])("“%s” after a name is kept to", (terms, limits) => {
  expect(wholly(withTerms(terms)).features).toMatchObject([limits]);
});

test("a bare number after a legendary action is its cost", () => {
  const { features } = wholly(["Actions", CLAW, "Legendary Actions", "Maul (2). Makes one attack."]);
  expect(features[0]?.spends?.count).toBe(2);
});

test("an entry that follows an attack with no full stop is its own", () => {
  const { features } = wholly(["Actions", CLAW.slice(0, -1), "Mend. The brute regains 4 hit points."]);
  expect(features.map(({ name }) => name)).toEqual(["Mend"]);
});

test("a heading with a count over legendary actions keeps them legendary", () => {
  const { features } = wholly(["Actions", CLAW, "Legendary Actions (2/Round):", "Maul. Makes one attack."]);
  expect(features).toMatchObject([{ activity: { cost: "legendary" } }, { uses: { count: 2 } }]);
});

test.each([
  CLAW.replace("Claw.", "claw."),
  CLAW.replace("Claw.", "Claw! -"),
  CLAW.replace("reach", "range"),
  CLAW.replace("slashing", "[slashing]"),
  `${CLAW}\nReactions\nReaction Name. Enter the description for it.`,
])("“%s” is the usual claw", (text) => {
  expect(wholly(["Actions", text])).toEqual(wholly(["Actions", CLAW]));
});

test("spells under “At-will” are known", () => {
  const { features } = wholly(["Gifts. It has these spells:", "At-will: bless", "1/day: bane"]);
  expect(features.map(({ name }) => name)).toEqual(["Bless", "Bane"]);
});

test("a limit that is told in a sentence is kept to", () => {
  const text =
    "When the brute takes damage, it may reduce the damage by 3. It cannot use this reaction again until it finishes a long rest.";
  expect(wholly(reaction(text)).features).toMatchObject([{ uses: { count: 1, refill: "day" } }]);
});

describe("in play", () => {
  test("conditions that last some dice of rounds are rolled for once", () => {
    const fight = against("A r", hit("The target is deafened and poisoned for 1d4 rounds."));
    fight.turnOf("r").attack("r", "A", { dice: [15, 1, 4] });
    expect(fight.get("A").character.conditions.map((each) => each.rounds)).toEqual([4, 4]);
  });

  test.each([
    ["Allies", [6, 3]],
    ["The brute and its allies", [3, 3]],
  ])("an aura of “%s” takes in only those", (whom, losses) => {
    const fight = against("r s A", trait(`${whom} within 10 feet have resistance to fire damage.`));
    for (const target of ["r", "s"]) fight.run(wound(target, 6));
    expect(["r", "s"].map((letter) => lost(fight, letter))).toEqual(losses);
  });

  test("an aura adds to the AC of an ally", () => {
    const isHit = (entries: string[]) =>
      lost(
        against("r s A", entries)
          .turnOf("A")
          .attack("A", "s", { dice: [15], otherDice: 1 }),
        "s",
      ) > 0;
    expect([isHit(["Actions", CLAW]), isHit(trait("Allies within 10 feet gain a +15 bonus to AC."))]).toEqual(
      [true, false],
    );
  });

  test("what an action gives each ally, its user does not get", () => {
    const fight = against("r s A", action("Each ally within 10 feet has advantage on its next attack roll."));
    fight.turnOf("r").act("r", "feature:Deed");
    expect(["r", "s", "A"].map((letter) => labelsOn(fight, letter))).toEqual([[], ["Poised"], []]);
    fight.turnOf("s").attack("s", "A", { otherDice: 1 });
    expect(labelsOn(fight, "s")).toEqual([]);
  });

  test("disadvantage on the next save is spent by that save", () => {
    const fight = against("A r", [
      ...hit("The target has disadvantage on its next saving throw."),
      "Deed. Each creature within 5 feet must succeed on a DC 12 Strength save or fall prone.",
    ]);
    fight
      .turnOf("r")
      .attack("r", "A", { dice: [15, 1] })
      .turnOf("r");
    fight.act("r", "feature:Deed", undefined, { dice: [19, 2] });
    expect([postureOf(fight, "A"), labelsOn(fight, "A")]).toEqual(["prone", ["Prone"]]);
  });

  test("an attack on up to two targets is rolled for each", () => {
    const fight = against("A r B", ["Actions", CLAW.replace("one target", "up to two targets")]);
    fight.turnOf("r").act("r", "feature:Claw", "A", { dice: [15, 1, 1] });
    expect(["A", "B"].map((letter) => lost(fight, letter))).toEqual([3, 0]);
  });

  test("a stench spares its own kind", () => {
    const text =
      "Any creature other than a brute that starts its turn within 5 feet of it takes 2 poison damage.";
    const fight = give(against("s r A", trait(text)), "s", { name: "Mire Brute" });
    fight.turnOf("s").turnOf("A");
    expect(["s", "A"].map((letter) => lost(fight, letter))).toEqual([0, 2]);
  });

  test.each([
    [20, 3],
    [21, 8],
  ])("“below half” after %i damage of 40", (amount, dealt) => {
    const fight = against("A r", trait("When below half health, the brute deals an extra 5 damage."));
    fight
      .run(wound("r", amount))
      .turnOf("r")
      .attack("r", "A", { dice: [15, 1] });
    expect(lost(fight, "A")).toBe(dealt);
  });

  test.each([
    [0, 3],
    [5, 8],
  ])("a dive that ends %i ft up", (height, dealt) => {
    const text =
      "If the brute dives at least 10 feet toward a creature and hits it with a claw attack, the target takes an extra 5 damage.";
    const fight = against("r . . . A", trait(text)).turnOf("r");
    fight.run({ type: "editTokens", tokens: ["r"], changes: { height } });
    fight.run({ type: "move", token: "r", to: { x: 3, y: 0 } });
    expect(lost(fight.attack("r", "A", { dice: [15, 1] }), "A")).toBe(dealt);
  });

  test("a reaction guards an ally, and not its user", () => {
    const text = "When an ally within 10 feet is hit by an attack, the brute reduces the damage by 50.";
    const isHurt = (letter: string) =>
      lost(
        against("r A s", reaction(text))
          .turnOf("A")
          .attack("A", letter, { dice: [19], otherDice: 1 }),
        letter,
      ) > 0;
    expect([isHurt("r"), isHurt("s")]).toEqual([true, false]);
  });

  test("a reaction imposes disadvantage", () => {
    const text = "When a creature attacks the brute, it can impose disadvantage on the roll.";
    const fight = against("A r", reaction(text)).turnOf("A");
    expect(lost(fight.attack("A", "r", { dice: [19, 1] }), "r")).toBe(0);
  });

  test("a rage lasts with what is said of it", () => {
    const text =
      "The brute flies into a rage for 1 minute. While enraged, it gains a +4 bonus to melee damage rolls.";
    const fight = against("A r", action(text)).turnOf("r").act("r", "feature:Deed").turnOf("r");
    expect(lost(fight.attack("r", "A", { dice: [15, 1] }), "A")).toBe(7);
  });
});

const cone = (rest: string) => `Dexterity Saving Throw: DC 13, each creature in a 15-foot Cone. ${rest}`;

test.each([
  [trait, "The brute can breathe air and water, and has Resistance to most things."],
  [trait, "The brute can hold its breath for 1 hour, during which it has Advantage on attack rolls."],
  [trait, "The brute knows the Fire Bolt cantrip."],
  [trait, "The brute can burrow through rock, dealing 2d6 Bludgeoning damage to each creature above it."],
  [trait, "If the brute dies, it returns to life at the start of its next turn with 20 Hit Points."],
  [trait, "When the brute finishes a Long Rest, it gains 20 Temporary Hit Points."],
  [trait, "The brute has Advantage at night, and its fists deal an extra die (included in the attack)."],
  [trait, "The brute has Advantage on Stealth checks in forests and has Advantage on Initiative."],
  [trait, "One ally within 10 feet of the brute has Advantage on saving throws."],
  [hit, "If the target is grappling a creature, it has the Prone condition."],
  [hit, "The brute can make one Claw attack against it as a bonus action."],
  [action, "Dexterity Saving Throw: DC 13, one creature in a 15-foot Cone. Failure: 7 (2d6) Fire damage."],
  [action, "Dexterity Saving Throw: DC 13, each enemy and ally in a 15-foot Cone. Failure: 5 Fire damage."],
  [action, cone("Failure: The target is cursed with frailty until the end of its next turn.")],
  [trait, "As a bonus action, when the brute takes Fire damage, it regains 5 Hit Points."],
  [
    action,
    "Each creature in a 15-foot cone must make a DC 13 Dexterity saving throw, taking 5 fire damage and 5 cold damage on a failed save, or half the fire damage on a successful one.",
  ],
])("a clause that cannot be played is not swallowed (%#)", (entries, text) => {
  expect(byHandOf(bruteWith(...entries(text)).profile)).toHaveLength(1);
});

test.each([
  ["is pushed 10 feet toward the brute", { kind: "push", feet: -10 }],
  ["is pulled 10 feet away from the brute", { kind: "push", feet: 10 }],
  [
    "has the Blinded condition until the start of the brute's next turn or until the brute dies",
    { name: "blinded", ends: "next-turn-start" },
  ],
])("on a failure the target %s", (words, step) => {
  const [deed] = wholly(action(cone(`Failure: The target ${words}.`))).features;
  expect(deed.activity.steps[0].works).toMatchObject([step]);
});

test.each([
  "While Bloodied, the brute takes the Dash action.",
  "The brute takes the Dash action if it is Bloodied.",
])("in “%s” it is the brute that must be bloodied", (text) => {
  const [deed] = wholly(["Actions", CLAW, "Bonus Actions", `Deed. ${text}`]).features;
  expect(deed.passives).toMatchObject([{ when: [{ kind: "health", of: "self" }] }]);
});
