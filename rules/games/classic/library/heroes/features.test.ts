import { describe, expect, test } from "vitest";
import { classic } from "../..";
import { loadLibrary } from "../../creatures";
import { ownSheet } from "../../sheet";
import { give, hpOf } from "../../testing";
import { masteryOf, stockFeaturesNamed } from "./stock-features";
import { bears, hero, lost, playing, use, usedBy, WITH_REALISM, withOnly } from "./testing";

const meanDamage = (fight) =>
  fight.odds("A", "r").damage.reduce((all, { amount, chance }) => all + amount * chance, 0);

describe("a rogue", () => {
  test("adds Sneak Attack unasked beside a friend, and not alone", () => {
    const fight = playing("A r B", "rogue 5").attack("A", "r", { dice: [15, 1, 2, 2, 2] });
    expect([lost(fight, "r"), fight.asked]).toEqual([11, []]);
    expect(lost(playing("A r", "rogue 5").attack("A", "r", { dice: [15, 1] }), "r")).toBe(5);
  });

  test("halves a blow with Uncanny Dodge", () => {
    const fight = playing("A r", "rogue 5")
      .turnOf("r")
      .attack("r", "A", { dice: [15, 8], picks: ["yes"] });
    expect(lost(fight, "A")).toBe(5);
  });

  test("who is a halfling rolls a 1 again, and only a 1", () => {
    expect(lost(playing("A r", "rogue 1").attack("A", "r", { dice: [1, 15, 1] }), "r")).toBe(4);
    expect(lost(playing("A r", "rogue 1").attack("A", "r", { dice: [2] }), "r")).toBe(0);
  });

  test("who is Elusive gives no advantage", () => {
    const chance = (line) =>
      playing("A r", line)
        .run({ type: "mark", tokens: ["A"], condition: "restrained" })
        .odds("r", "A").hit;
    expect(chance("human rogue 18")).toBeCloseTo(0.45);
    expect(chance("human rogue 17")).toBeCloseTo(1 - 0.55 ** 2);
  });
});

describe("a paladin", () => {
  test("smites with one answer, and for no more than 5d8", () => {
    const fight = playing("A r", "paladin 5").attack("A", "r", { dice: [15, 1, 1, 1, 1], picks: ["1"] });
    expect([lost(fight, "r"), fight.asked.length, usedBy(fight, "A")]).toEqual([
      8,
      1,
      { "Spellcasting 2": 1 },
    ]);
    const great = playing("A r", "paladin 17").attack("A", "r", {
      dice: [15, 1, 1, 1, 1, 1, 1, 1],
      picks: ["4"],
    });
    expect([lost(great, "r"), usedBy(great, "A")]).toEqual([12, { "Spellcasting 5": 1 }]);
  });

  test("lays on no more than is lacking or left", () => {
    const fight = use(playing("B A r", "paladin 2", { sheets: { B: { hp: 13 } } }), "Lay on Hands", "B");
    expect([hpOf(fight, "B"), usedBy(fight, "A")]).toEqual([20, { "Lay on Hands": 7 }]);
    use(fight.run({ type: "damage", tokens: ["B"], amount: 9 }).turnOf("A"), "Lay on Hands", "B");
    expect([hpOf(fight, "B"), usedBy(fight, "A")]).toEqual([14, { "Lay on Hands": 10 }]);
  });
});

describe("a barbarian's rage", () => {
  const raging = (line = "barbarian 3", options?) => use(playing("A r", line, options), "Rage");

  test("adds damage, halves blows, and lasts while the fight does", () => {
    const fight = raging()
      .attack("A", "r", { dice: [15, 1] })
      .turnOf("r")
      .attack("r", "A", { dice: [15, 7] });
    expect([lost(fight, "r"), lost(fight, "A")]).toEqual([6, 5]);
    expect(bears(fight.turnOf("A").turnOf("r"), "A", "Raging")).toBe(true);
    expect(bears(fight.turnOf("A").turnOf("r"), "A", "Raging")).toBe(false);
  });

  test("leaves a frenzied one a grade more exhausted", () => {
    const fight = use(raging().run({ type: "mark", tokens: ["A"], condition: "exhaustion" }), "Frenzy");
    const { conditions } = fight.run({ type: "endFight" }).get("A").character;
    expect(conditions.filter(({ id }) => id === "exhaustion").map(({ value }) => value)).toEqual([2]);
  });

  test("is harder to keep up each time that it would drop", () => {
    const blow = { type: "damage", tokens: ["A"], amount: 5 };
    const fight = raging("human barbarian 11", { sheets: { A: { hp: 1, saves: { constitution: 0 } } } });
    expect(hpOf(fight.run(blow, { dice: [10] }), "A")).toBe(1);
    expect(hpOf(fight.run(blow, { dice: [14] }), "A")).toBe(0);
  });
});

describe("a fighter", () => {
  test("attacks four times with Action Surge", () => {
    const fight = playing("A r", "fighter 5");
    const twice = () => fight.attack("A", "r", { dice: [2] }).attack("A", "r", { dice: [2] });
    expect(() => twice().attack("A", "r", { dice: [2] })).toThrow();
    use(fight, "Action Surge");
    expect(usedBy(twice(), "A")).toEqual({ "Action Surge": 1 });
  });

  test("rolls a great weapon's low dice again, in the odds too", () => {
    const wielding = (style) =>
      playing("A r", hero("fighter 1", { "style-1": style, "weapon-1": "Greatsword" }));
    expect(lost(wielding("Great Weapon Fighting").attack("A", "r", { dice: [15, 2, 5, 1] }), "r")).toBe(9);
    const gain = meanDamage(wielding("Great Weapon Fighting")) - meanDamage(wielding("Defense"));
    expect(gain).toBeCloseTo((4 / 3) * (0.55 + 0.05));
  });

  test("protects a friend with the lower of two rolls", () => {
    const guarded = (...dice) =>
      playing("A B r", hero("fighter 1", { "style-1": "Protection" }))
        .turnOf("r")
        .attack("r", "B", { dice, picks: ["yes"] });
    expect([lost(guarded(15, 3), "B"), lost(guarded(15, 20, 1), "B")]).toEqual([0, 4]);
  });
});

test("a monk's flurry is two strikes that can topple and stun", () => {
  const fight = use(playing("A r", "monk 5").attack("A", "r", { dice: [2] }), "Flurry of Blows", "r", {
    dice: [15, 1, 1, 1, 2, 2],
    picks: ["0", "Knock it prone"],
  });
  expect([fight.has("r", "stunned"), fight.has("r", "prone"), usedBy(fight, "A")]).toEqual([
    true,
    true,
    { Ki: 2 },
  ]);
});

test("a bard's die turns a friend's miss, and Cutting Words a foe's hit", () => {
  const fight = use(playing("A B r", "bard 3"), "Bardic Inspiration", "B").turnOf("B");
  expect(lost(fight.attack("B", "r", { dice: [8, 2, 1], picks: ["yes"] }), "r")).toBe(4);
  expect(fight.log).toContain("B’s Bardic Inspiration takes effect.");
  expect(lost(fight.turnOf("r").attack("r", "B", { dice: [11, 2], picks: ["yes"] }), "B")).toBe(0);
  expect(usedBy(fight, "A")).toEqual({ "Bardic Inspiration": 2 });
});

describe("a cleric", () => {
  test("turns undead, and destroys the weak", () => {
    const sheets = { r: { kind: "Undead", challenge: "1" }, s: { kind: "Undead", challenge: "1/2" } };
    const fight = use(playing("A r s t", "cleric 5", { sheets }), "Turn Undead", undefined, { dice: [2, 2] });
    expect([bears(fight, "r", "Turned"), fight.get("s").status.posture, bears(fight, "t", "Turned")]).toEqual(
      [true, "dead", false],
    );
  });

  test("heals more with a spell, and preserves life only up to half", () => {
    const fight = playing("B A r", "cleric 6", { sheets: { B: { hp: 1 }, A: { hp: 40 } } });
    expect(hpOf(use(fight, "Preserve Life"), "B")).toBe(10);
    use(fight, "Healing Word", "B", { dice: [1] });
    expect([hpOf(fight, "B"), hpOf(fight, "A")]).toEqual([18, 43]);
  });
});

test("a druid takes a beast's shape and HP, and comes back with its own", async () => {
  await loadLibrary();
  const fight = use(playing("A r", "druid 2"), "Wild Shape", undefined, { choices: { form: "Wolf" } });
  expect([hpOf(fight, "A"), usedBy(fight, "A")]).toEqual([11, { "Wild Shape": 1 }]);
  expect(lost(fight.run({ type: "damage", tokens: ["A"], amount: 13 }), "A")).toBe(2);
  expect(ownSheet(fight.get("A").character.sheet).build.class).toBe("Druid");
});

describe("a sorcerer", () => {
  test("turns points into a slot that was spent", () => {
    const fight = playing("A . r", "sorcerer 2");
    use(give(fight, "A", { used: { "Spellcasting 1": 1 } }), "Points into a level 1 slot");
    expect(usedBy(fight, "A")).toEqual({ "Sorcery Points": 2 });
  });
});

test("a warlock's blast is agonizing and repelling, and a kill blesses", () => {
  const fight = use(playing("A . r", "warlock 2"), "Eldritch Blast", "r", { dice: [15, 1] });
  expect([lost(fight, "r"), fight.get("r").token.at.x]).toEqual([4, 4]);
  const killer = use(playing("A . r", "warlock 2", { sheets: { r: { hp: 1 } } }), "Eldritch Blast", "r", {
    dice: [15, 1],
  });
  expect(killer.get("A").character.sheet.tempHp).toBe(5);
});

test("an evoker's fireball spares friends, and a potent cantrip does half", () => {
  const fight = use(playing("A . . . . . . r B", "wizard 5"), "Fireball", undefined, {
    area: { at: { x: 7, y: 0 } },
    dice: [2, ...Array(8).fill(1)],
  });
  expect([lost(fight, "r"), lost(fight, "B")]).toEqual([8, 0]);
  const potent = playing("A r", hero("wizard 6", { "spell-cantrip-1": "Poison Spray" }));
  expect(lost(use(potent, "Poison Spray", "r", { dice: [19, 4, 4] }), "r")).toBe(4);
});

test("a maneuver brings its dice, and a riposte adds one to that blow alone", () => {
  const fighter = hero("fighter 3");
  const features = stockFeaturesNamed("Maneuvers: Riposte", {
    classes: { fighter: 3 },
    sheet: ownSheet(fighter.sheet),
  });
  const fight = playing("A r", { ...fighter, features })
    .turnOf("r")
    .attack("r", "A", { dice: [2, 15, 1, 3] });
  expect([lost(fight, "r"), usedBy(fight, "A"), bears(fight, "A", "Riposting")]).toEqual([
    9,
    { "Superiority Dice": 1 },
    false,
  ]);
});

test("a hero is a humanoid to a spell", () => {
  expect(classic.tagsOf(playing("A r", "fighter 1").get("A").character)).toContain("humanoid");
});

test("in the 2024 rules a mastered rapier vexes, and Cunning Strike trades a die for a trip", () => {
  const { sheet } = hero("human rogue 5");
  const own = ownSheet(sheet);
  const features = ["Sneak Attack", "Cunning Strike"].flatMap((name) =>
    stockFeaturesNamed(name, { classes: { rogue: 5 }, sheet: own, edition: "2024" }),
  );
  const weapons = [{ ...own.weapons[0], features: [masteryOf("Rapier")] }];
  const fight = playing("A r B", { ...hero("rogue 5"), features, sheet: { ...sheet, weapons } });
  use(fight, "Cunning Strike").attack("A", "r", { dice: [15, 1, 1, 1, 2] });
  expect([lost(fight, "r"), fight.has("r", "prone"), bears(fight, "r", "Vexed")]).toEqual([7, true, true]);
});

test.each(["rogue 5", "paladin 5", "barbarian 5"])(
  "under Martial Realism, “%s” still adds its own to a hit",
  (line) => {
    const fight = playing("A r B", line, { rules: WITH_REALISM });
    if (line.startsWith("barbarian")) use(fight, "Rage");
    const whole = meanDamage(fight);
    expect(whole).toBeGreaterThan(meanDamage(give(fight, "A", { features: [], conditions: [] })));
  },
);

test("Preserve Life is shared out, so that all the fallen come round", () => {
  const sheets = { B: { maxHp: 50, hp: 5 }, C: { maxHp: 50, hp: 0 }, D: { maxHp: 6, hp: 0 } };
  const fight = use(playing("A B C D r", "cleric 5", { sheets }), "Preserve Life");
  expect(["B", "C", "D"].map((each) => hpOf(fight, each))).toEqual([16, 11, 3]);
});

test("a disarming attack is not offered against one who holds nothing", () => {
  const fighter = withOnly("fighter 3", ["Disarming Attack", "Superiority Dice"]);
  const notesAgainst = (natural) =>
    playing("A r", fighter, { sheets: { r: { weapons: [{ name: "Arm", damage: "1", natural }] } } })
      .preview("A", "r")
      .notes.join();
  expect(notesAgainst(false)).toContain("Disarming Attack");
  expect(notesAgainst(true)).not.toContain("Disarming Attack");
});
