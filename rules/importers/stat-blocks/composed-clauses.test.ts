import { describe, expect, test } from "vitest";
import { byHandOf } from "../../games/classic/library/by-hand";
import { lost } from "../../games/classic/library/heroes/testing";
import { give, postureOf } from "../../games/classic/testing";
import { readStatBlocks } from ".";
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

const HITS = { dice: [15, 1] };

test.each([
  [
    trait,
    "The brute has advantge on savng throws agianst spells.",
    "The brute has advantage on saves against spells.",
  ],
  [trait, "Mire has resistance to to cold damage.", "The brute has resistance to cold damage."],
  [trait, "Mire brutes have resistance to cold damage.", "The brute has resistance to cold damage."],
  [trait, "Brute is immune to fear effects.", "The brute can't be frightened."],
  [
    trait,
    "Creatures that hit the brute with a melee attack take 2 acid damage from its warts.",
    "When the brute is hit by a melee attack, the attacker takes 2 acid damage.",
  ],
  [
    trait,
    "The brute has advantage against any creature that is prone.",
    "The brute has advantage on attack rolls against any creature that is prone.",
  ],
  [hit, "It takes 2 electrical damage.", "The target takes 2 lightning damage."],
  [hit, "The brute grapples the target.", "The target is grappled (escape DC 10)."],
  [
    action,
    "The brute flicks mud at one creature within 20 feet, which must make a DC 11 Dex save or fall prone.",
    "One creature within 20 feet must succeed on a DC 11 Dexterity saving throw or be knocked prone.",
  ],
  [
    action,
    "The brute belches, filling a 10-foot radius. Each creature in that area takes 3 poison damage.",
    "Each creature within 10 feet takes 3 poison damage.",
  ],
  [
    multiattack,
    "The brute has two attacks: a claw and a bite.",
    "The brute makes one claw attack and one bite attack.",
  ],
])("one rule in two wordings (%#)", (place, loose, strict) => {
  expect(wholly(place(loose))).toEqual(wholly(place(strict)));
});

test.each([
  [hit, "Dwarves are spared."],
  [hit, "The target is knocked prone. This doesn't work on dwarves."],
  [(words: string) => ["Actions", CLAW.replace(/\.$/, words)], " unless it is raining."],
  [hit, "The target starts bleeding."],
  [hit, "Half as much on a success. Mud lies about afterwards."],
  [(words: string) => ["Actions", CLAW.replace("Hit:", words)], "A DC 11 Dex save avoids it. Hit:"],
  [trait, "The brute has advantage on attack rolls. It can do this only at night."],
  [trait, "The brute's headbutts are magical."],
  [trait, "The brute is impervious to arrows."],
  [trait, "The brute smells the exact location of warm creatures within 30 feet."],
  [
    action,
    "The brute spews a 15-foot cone of mud unless it is raining. Each creature in it takes 3 acid damage.",
  ],
  [action, "The brute howls while the moon is full. Each creature within 10 feet takes 3 thunder damage."],
  [action, "The brute spits three darts at a creature within 30 feet. The target takes 3 piercing damage."],
  [action, "The brute lifts a creature within 5 feet. The target takes 3 cold damage."],
  [action, "The brute lobs mud in a 10-foot radius. Each creature in that area takes 3 cold damage."],
  [
    action,
    "Each creature within 10 feet must make a DC 11 Con save, taking 6 cold damage on a failure. On a success, it takes half damage and isn't chilled unless it is wet.",
  ],
  [(terms: string) => ["Actions", CLAW, `Deed (${terms}). The brute regains 4 hit points.`], "5 Mana"],
  [
    (text: string) => ["Actions", text, CLAW],
    "In its lair the brute makes three attacks with anything at hand.",
  ],
  [trait, "While it holds its rod, the brute can cast these spells: At will: bless"],
])("a term that cannot be played is not dropped (%#)", (place, text) => {
  expect(byHandOf(bruteWith(...place(text)).profile)).toHaveLength(1);
});

test("legendary actions are counted in words too", () => {
  const { features } = wholly([
    "Actions",
    CLAW,
    "Legendary Actions",
    "The brute has two legendary actions.",
    "Swipe. The brute makes one claw attack.",
  ]);
  expect(features.at(-1)?.uses?.count).toBe(2);
});

test("any part of a name may stand for its bearer", () => {
  const text =
    "Captain Odile Marsh\nMedium humanoid\nArmor Class 12\nHit Points 9\nSpeed 30 ft.\nSteady. Odile can't be frightened.";
  expect(readStatBlocks(text)[0]?.profile.features[0]?.passives).toEqual([
    { kind: "immunity", conditions: ["frightened"] },
  ]);
});

describe("what ends a condition", () => {
  test("damage of one type, and no other", () => {
    const fight = against(
      "A r",
      hit("The target is restrained for 1 minute. If it takes fire damage, the effect ends."),
    );
    fight
      .turnOf("r")
      .attack("r", "A", HITS)
      .run(wound("A", 1, "cold"));
    expect(labelsOn(fight, "A")).toEqual(["Restrained"]);
    expect(labelsOn(fight.run(wound("A", 1)), "A")).toEqual([]);
  });

  test("its bearer's own attack", () => {
    const fight = against("A r", action("The brute turns invisible for 1 minute or until it attacks."));
    expect(labelsOn(fight.turnOf("r").act("r", "feature:Deed"), "r")).toEqual(["Invisible"]);
    expect(labelsOn(fight.turnOf("r").attack("r", "A", { otherDice: 1 }), "r")).toEqual([]);
  });
});

describe("attacks", () => {
  test.each([
    [[15, 1, 1], 4],
    [[20, 1, 1, 1, 1], 6],
    [[2], 0],
  ])("what follows its own attack rides on that hit: %j", (dice, dealt) => {
    const fight = against(
      "A r",
      action("The brute makes one claw attack. On a hit, the target takes an extra 1d4 cold damage."),
    );
    expect(lost(fight.turnOf("r").act("r", "feature:Deed", "A", { dice }), "A")).toBe(dealt);
    expect(fight.get("r").character.conditions).toEqual([]);
  });

  test("a follow-up is only for the creature that was hit", () => {
    const text =
      "When the brute hits a creature with a claw attack, it can make one claw attack against that creature as a bonus action.";
    const fight = against("A r B", trait(text)).turnOf("r").attack("r", "A", HITS);
    expect(() => fight.act("r", "granted:Knack", "B", HITS)).toThrow();
    expect(lost(fight.act("r", "granted:Knack", "A", HITS), "A")).toBe(6);
  });

  test.each([
    ["s", 3],
    ["r", 0],
  ])("a guard answers an attack on another, and not one on itself: %s", (letter, dealt) => {
    const text =
      "When an enemy within 5 feet attacks a target other than the brute, the brute can make one claw attack against the attacker.";
    const fight = against("r A s", reaction(text)).turnOf("A");
    expect(lost(fight.attack("A", letter, { dice: [1, 15, 1].slice(0, dealt ? 3 : 1) }), "A")).toBe(dealt);
  });

  test("an order lets an ally strike out of turn", () => {
    const text =
      "The brute barks at one ally within 30 feet. That ally can use its reaction to make one melee attack.";
    const fight = against("r s A", action(text)).turnOf("r").act("r", "feature:Deed", "s");
    expect(lost(fight.act("s", "granted:Deed", "A", { dice: [19], otherDice: 1 }), "A")).toBeGreaterThan(0);
  });

  test("a foe beside it does not spoil its shot", () => {
    const text = "Being within 5 feet of an enemy doesn't impose disadvantage on its ranged attack rolls.";
    const sling =
      "Sling. Ranged Weapon Attack: +5 to hit, range 30/120 ft., one target. Hit: 2 (1d4) piercing damage.";
    const fight = against("A r", [`Knack. ${text}`, "Actions", sling]).turnOf("r");
    expect(lost(fight.attack("r", "A", HITS), "A")).toBeGreaterThan(0);
  });

  test("a named weapon is magical", () => {
    const fight = against("A r", trait("The brute's claws are magical."));
    give(fight, "A", {
      features: bruteWith(...trait("The brute is immune to slashing damage from nonmagical attacks.")).profile
        .features,
    });
    expect(lost(fight.turnOf("r").attack("r", "A", HITS), "A")).toBe(3);
  });
});

describe("answers", () => {
  test("a resistance that is gained on a hit softens that hit", () => {
    const text =
      "When the brute is hit by an attack, it gains resistance to all damage until the start of its next turn.";
    const [plain, braced] = [["Actions", CLAW], reaction(text)].map((entries) =>
      lost(
        against("A r", entries)
          .turnOf("A")
          .attack("A", "r", { dice: [15], otherDice: 4 }),
        "r",
      ),
    );
    expect(braced).toBe(Math.floor((plain ?? 0) / 2));
  });

  test.each([
    [11, false],
    [12, true],
  ])("a shield counts once against the attack that raised it: %i to hit", (total, isHit) => {
    const text =
      "When the brute would be hit by an attack, it gains +2 AC until the start of its next turn, including against the triggering attack.";
    const fight = against("A r", reaction(text));
    give(fight, "A", { sheet: bruteWith("Actions", CLAW).profile.sheet });
    expect(lost(fight.turnOf("A").attack("A", "r", { dice: [total - 5], otherDice: 1 }), "r") > 0).toBe(
      isHit,
    );
  });

  test("a wound lets it teleport out of turn", () => {
    const fight = against("A r . . .", reaction("When the brute takes damage, it teleports up to 15 feet."));
    fight.turnOf("A").attack("A", "r", { dice: [15], otherDice: 1 });
    fight.act("r", "granted:Answer", undefined, { area: { at: { x: 4, y: 0 } } });
    expect(fight.get("r").token.at.x).toBeGreaterThan(2);
  });

  test("being bloodied sets it off once", () => {
    const fight = against(
      "A r",
      trait("When the brute becomes bloodied, each creature within 5 feet takes 2 acid damage."),
    );
    const losses = [19, 1, 1].map((amount) => lost(fight.run(wound("r", amount)), "A"));
    expect(losses).toEqual([0, 2, 2]);
  });
});

test("a charge along a line bowls over those in its path, and lets it run through them", () => {
  const text =
    "The brute rushes up to 20 feet in a straight line. Each creature in its path must make a DC 30 Strength save or fall prone.";
  const fight = against("r . A . .", action(text)).turnOf("r");
  fight.act("r", "feature:Deed", undefined, {
    area: { at: { x: 0, y: 0 }, toward: { x: 4, y: 0 } },
    otherDice: 1,
  });
  fight.run({ type: "move", token: "r", to: { x: 4, y: 0 } }, { otherDice: 1 });
  expect([postureOf(fight, "A"), fight.get("r").token.at.x]).toEqual(["prone", 4]);
});

test("it dodges as a bonus action, and still attacks", () => {
  const fight = against("A r", trait("The brute can Dodge as a bonus action.")).turnOf("r").act("r", "dodge");
  expect(lost(fight.attack("r", "A", HITS), "A")).toBe(3);
});
