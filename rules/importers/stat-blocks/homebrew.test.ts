import { describe, expect, test } from "vitest";
import { byHandOf } from "../../games/classic/library/by-hand";
import { hpOf } from "../../games/classic/testing";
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
} from "./playing";

const featureOf = (entries) => wholly(entries).features[0];
const stepsOfHit = (text) => wholly(hit(text)).sheet.weapons[0]?.features?.[0]?.triggers?.[0]?.steps;

test.each([
  [
    hit,
    "The target takes 3 (1d6) pyschic damage unless it succeeds on a DC 11 Wisdom save.",
    "The target must succeed on a DC 11 Wisdom saving throw or take 3 (1d6) psychic damage.",
  ],
  [
    hit,
    "On a hit, the target must pass a DC 11 Wisdom save or be frightened of the brute for one minute. They can make another Wisdom save at the end of each of their turns to end the effect.",
    "The target must succeed on a DC 11 Wisdom saving throw or be frightened for 1 minute. It can repeat the saving throw at the end of each of its turns, ending the effect on a success.",
  ],
  [
    action,
    "Hot mud fills a 20-foot cone. Each creature in the cone takes 9 (2d8) fire damage, or half with a successful DC 12 Dexterity save.",
    "The brute spews mud in a 20-foot cone. Each creature in that area must make a DC 12 Dexterity saving throw, taking 9 (2d8) fire damage on a failed save, or half as much damage on a successful one.",
  ],
  [
    action,
    "Each creature adjacent to the brute makes a DC 12 Strength save. Those who fail take 4 (1d8) force damage and land prone.",
    "Each creature within 5 feet of the brute must succeed on a DC 12 Strength saving throw or take 4 (1d8) force damage and be knocked prone.",
  ],
  [
    action,
    "One creature within 20 feet must make a DC 12 Wisdom save. It takes 4 (1d8) cold damage on a failure.",
    "One creature within 20 feet must succeed on a DC 12 Wisdom saving throw or take 4 (1d8) cold damage.",
  ],
  [
    action,
    "Enemies within 20 feet must succeed on a DC 12 Wisdom save or be deafened for 1 minute.",
    "Each enemy within 20 feet must succeed on a DC 12 Wisdom saving throw or be deafened for 1 minute.",
  ],
  [
    trait,
    "The brute emanates an aura of rot out to 15 feet. Creatures who begin their turn in the aura take 2 (1d4) necrotic damage.",
    "Any creature that starts its turn within 15 feet of the brute takes 2 (1d4) necrotic damage.",
  ],
  [
    trait,
    "A mire brute has a disadvantage on attack rolls when in sunlight.",
    "While in sunlight, the brute has disadvantage on attack rolls.",
  ],
  [
    reaction,
    "After being missed by a melee attack, the brute makes a melee attack against the attacker.",
    "When the brute is missed by a melee attack, it makes one claw attack against the attacker.",
  ],
  [
    multiattack,
    "The brute bites once and attacks twice with its claws each round.",
    "The brute makes three attacks: one with its bite and two with its claws.",
  ],
])("loose wording is played like the usual one: %#", (place, loose, usual) => {
  expect(wholly(place(loose))).toEqual(wholly(place(usual)));
});

test("what is said of “the poisoned target” befalls only whoever was poisoned", () => {
  const steps = stepsOfHit(
    "The target must succeed on a DC 11 Constitution saving throw or be poisoned for 1 minute. The poisoned target is also blinded.",
  );
  expect(steps).toMatchObject([
    { kind: "save", works: [{ name: "poisoned" }, { name: "blinded", rounds: 10 }] },
  ]);
});

test("healing and help are aimed at friends, and harm at foes", () => {
  const aimOf = (text) => featureOf(action(text))?.activity;
  expect(aimOf("The brute targets one creature within 20 feet. The target regains 5 hit points.")?.aim).toBe(
    "ally",
  );
  expect(aimOf("The brute touches a creature. The target takes 5 cold damage.")?.aim).toBe("foe");
  expect(
    aimOf("Each creature of the brute's choice within 20 feet has advantage on attack rolls for 1 minute."),
  ).toMatchObject({ aim: "aura", affects: "friends" });
});

describe("a keen sense", () => {
  const keen = (senses) =>
    featureOf(trait(`The brute has advantage on Perception checks relying on ${senses}.`));

  test("of smell gives no advantage on a check that is made by sight and hearing", () => {
    expect(keen("smell")).toEqual({ name: "Knack", note: expect.stringContaining("smell") });
  });

  test.each([
    ["sight or smell", "blinded"],
    ["hearing", "deafened"],
  ])("of %s is lost while %s", (senses, loss) => {
    expect(keen(senses)?.passives?.[0]?.when).toContainEqual({
      kind: "condition",
      of: "self",
      any: [loss],
      not: true,
    });
  });
});

test.each([
  "When the brute is slain, it dissolves into brown sludge.",
  "While wearing no armor, its AC includes its Wisdom modifier.",
  "The brute makes Persuasion checks at disadvantage.",
])("“%s” does nothing in a fight", (text) => {
  expect(featureOf(trait(text))).toEqual({ name: "Knack", note: text });
});

test.each([
  "When the brute is slain, it dissolves into sludge that deals 3 acid damage.",
  "The brute emanates an aura of gloom out to 15 feet.",
  "The brute's attacks deal an extra 3 (1d6) fire damage.",
  "The brute can reroll a failed saving throw.",
])("“%s” leaves too much unsaid, and is by hand", (text) => {
  expect(byHandOf(bruteWith(...trait(text)).profile)).toEqual(["Knack"]);
});

describe("in play", () => {
  const claw = (text, dice) => against("A r", hit(text)).turnOf("r").attack("r", "A", { dice });

  test("what follows a critical hit follows no other", () => {
    const text = "On a critical hit, the target is knocked prone.";
    expect(
      [
        [20, 1, 1],
        [15, 1],
      ].map((dice) => claw(text, dice).get("A").status.posture),
    ).toEqual(["prone", "standing"]);
  });

  test("damage at the start of the target’s next turn comes once", () => {
    const fight = claw("The target takes 5 acid damage at the start of its next turn.", [15, 1]);
    const before = hpOf(fight, "A");
    fight.turnOf("A");
    expect([before - hpOf(fight, "A"), labelsOn(fight, "A")]).toEqual([5, []]);
  });

  test("an attack against each creature near it is rolled for each", () => {
    const fight = against(
      "A r B . C",
      action("The brute makes a claw attack against each enemy within 5 feet."),
    );
    const before = hpOf(fight, "A");
    fight.turnOf("r").act("r", "feature:Deed", undefined, { dice: [15, 1, 15, 2] });
    expect(["A", "B", "C"].map((letter) => before - hpOf(fight, letter))).toEqual([3, 4, 0]);
  });
});

describe("nothing is played on top of what it stands for", () => {
  test("a count of attacks, and then their parts", () => {
    expect(
      wholly(multiattack("The brute makes two attacks. One with its bite and one with its claws.")),
    ).toEqual(wholly(multiattack("The brute makes two attacks: one with its bite and one with its claws.")));
  });

  test("damage that is taken instead", () => {
    const { profile } = bruteWith(
      ...action(
        "One creature within 20 feet must succeed on a DC 12 Wisdom save or take 4 (1d8) cold damage. If the save fails by 5 or more, the target instead takes 12 cold damage.",
      ),
    );
    expect(profile.features[0]?.activity?.steps).toMatchObject([
      { kind: "save", works: [{ amount: "1d8" }] },
      { kind: "by-hand" },
    ]);
  });

  test("damage to something else", () => {
    const { sheet } = bruteWith(
      "Actions",
      CLAW.replace(/\.$/, ", and 3 (1d6) acid damage to its shield."),
    ).profile;
    expect(sheet.weapons[0]?.extraDamage).toEqual([]);
  });

  test("an option that a die picks", () => {
    const { features } = bruteWith(
      ...action("Roll a d2."),
      "1. Sour Belch. Each creature within 10 feet must succeed on a DC 12 Constitution save or take 4 (1d8) acid damage.",
    ).profile;
    expect(features.map(({ name }) => name)).toEqual(["Deed"]);
  });
});

test("a level with no slots of its own is not cast at will", () => {
  const { features } = bruteWith("Spellcasting. It has these spells:", "1st level (0 slots): bless").profile;
  expect(features.map(({ name, atWill }) => [name, atWill])).toEqual([["Bless", undefined]]);
});

test("terms inside an attack, and a multiattack without a name, are not dropped", () => {
  const { profile } = bruteWith(
    "Actions",
    "The brute can make two claw attacks.",
    CLAW.replace("Attack:", "Attack (toad form only):"),
  );
  expect([profile.sheet.multiattack, byHandOf(profile)]).toEqual([2, ["Claw"]]);
});
