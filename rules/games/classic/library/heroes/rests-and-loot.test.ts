import { describe, expect, test } from "vitest";
import { withLoot } from "../../../../editing/loot";
import { planCheck } from "../../../../engine/combat/checks";
import { sheetBonusOf } from "../../../../engine/core/modifiers";
import { classic } from "../..";
import { loadLibrary } from "../../creatures";
import { ownSheet } from "../../sheet";
import { give, hpOf, stage } from "../../testing";
import { heroMaker } from ".";
import { hero, playing, usedBy } from "./testing";

function party(heroes: Record<string, [line: string, hp?: number, used?: object]>) {
  const camp = stage(`${Object.keys(heroes).join(" ")} r`);
  for (const [letter, [line, hp, used]] of Object.entries(heroes)) {
    const { sheet, features, gear } = hero(line);
    give(camp, letter, { sheet: { ...sheet, hp }, features, gear, used });
  }
  return camp;
}

describe("a short rest", () => {
  test("spends the hit dice that are needed, and refills what it should", () => {
    const camp = party({
      A: ["fighter 9", 70, { "Second Wind": 1, Indomitable: 1 }],
      B: ["warlock 5", undefined, { "Pact Magic 3": 2 }],
    }).run({ type: "shortRest" }, { dice: [3, 4] });
    expect([hpOf(camp, "A"), usedBy(camp, "A")]).toEqual([83, { Indomitable: 1, "Hit dice": 2 }]);
    expect(usedBy(camp, "B")).toEqual({});
  });

  test("spends no die after the one that heals the last wound", () => {
    const camp = party({ A: ["fighter 9", 70] }).run(
      { type: "shortRest", hitDice: { A: 4 } },
      { dice: [10, 10, 1, 1] },
    );
    expect([camp.get("A").status.hp - camp.get("A").status.maxHp, usedBy(camp, "A")]).toEqual([
      0,
      { "Hit dice": 2 },
    ]);
  });

  test("spends no more than are left, and a bard's song adds once", () => {
    const camp = party({ A: ["fighter 5", 1, { "Hit dice": 4 }], B: ["bard 2"] });
    expect(hpOf(camp.run({ type: "shortRest", hitDice: { A: 3 } }, { dice: [5, 6] }), "A")).toBe(14);
  });

  test("brings back a wizard's best slots once a day, and unasked only if none of that is wasted", () => {
    const rested = (used, more = {}) =>
      usedBy(party({ A: ["wizard 5", undefined, used] }).run({ type: "shortRest", ...more }), "A");
    expect(rested({ "Spellcasting 1": 2, "Spellcasting 2": 1 })).toEqual({
      "Spellcasting 1": 1,
      "Arcane Recovery": 1,
    });
    expect(rested({ "Spellcasting 1": 1 })).toEqual({ "Spellcasting 1": 1 });
    expect(rested({ "Spellcasting 1": 1 }, { recovers: { A: true } })).toEqual({ "Arcane Recovery": 1 });
    expect(rested({ "Spellcasting 3": 1, "Arcane Recovery": 1 })).toEqual({
      "Spellcasting 3": 1,
      "Arcane Recovery": 1,
    });
  });

  test("ends a spell that lasts an hour, with its concentration", () => {
    const camp = party({ A: ["ranger 2"] })
      .act("A", "feature:Hunter's Mark", "r")
      .run({ type: "shortRest" });
    expect(["A", "r"].flatMap((letter) => camp.get(letter).character.conditions)).toEqual([]);
  });

  test("gives back a part of some pools", () => {
    const camp = party({ A: ["sorcerer 20", undefined, { "Sorcery Points": 9 }] });
    expect(usedBy(camp.run({ type: "shortRest" }), "A")).toEqual({ "Sorcery Points": 5 });
  });

  test("wakes a hero who is down, and is refused in a fight", () => {
    const camp = party({ A: ["fighter 1"] }).run({ type: "damage", tokens: ["A"], amount: 12 });
    camp.run({ type: "shortRest" }, { picks: ["helped"], dice: [4] });
    expect(camp.get("A").status).toMatchObject({ hp: 6, posture: expect.not.stringMatching("down") });
    expect(() => camp.turnOf("A").run({ type: "shortRest" })).toThrow("fight is still on");
  });
});

test("a night's rest refills slots, and half the hit dice", () => {
  const camp = party({ A: ["wizard 5", 3, { "Hit dice": 5, "Spellcasting 3": 2 }] });
  expect(usedBy(camp.run({ type: "rest", days: 1 }), "A")).toEqual({ "Hit dice": 3 });
  expect(usedBy(camp.run({ type: "rest", days: 2 }), "A")).toEqual({});
});

describe("loot", () => {
  const award = (camp, loot) =>
    camp.run({ type: "award", experience: 0, shares: [{ character: "A", loot }] });
  const weaponsOf = (camp) => ownSheet(camp.get("A").character.sheet).weapons;

  test("that is a potion can be drunk, however it is written", () => {
    const camp = award(party({ A: ["fighter 5", 10] }), "2 potions of healing, a healing potion, 40 gold");
    camp.act("A", "feature:Potion of Healing", "A", { dice: [1, 1] });
    const { features, loot } = camp.get("A").character;
    expect([hpOf(camp, "A"), features.at(-1).uses.count, loot]).toEqual([14, 2, undefined]);
  });

  test.each(["2 scrolls of magic missile", "Spell Scroll (Magic Missile), a magic missile scroll"])(
    "“%s” can be cast with no slot, and is that spell to whoever answers it",
    async (loot) => {
      const { spellNamed } = await loadLibrary();
      const camp = award(party({ A: ["fighter 5"] }), `${loot}, a scroll of old maps`);
      give(camp, "r", { features: [{ ...spellNamed("Shield"), atWill: true }] }).turnOf("A");
      camp.act("A", "feature:Magic Missile (scroll)", "r", { otherDice: 2 });
      const { features, loot: written } = camp.get("A").character;
      expect([hpOf(camp, "r"), features.at(-1).uses.count, written]).toEqual([20, 1, "a scroll of old maps"]);
    },
  );

  test.each(["a +1 sword", "Longsword, +1", "+1 longsword"])(
    "“%s” is wielded, and keeps up with a level",
    (loot) => {
      const camp = award(party({ A: ["fighter 4"] }), loot);
      expect(weaponsOf(camp)[0]).toMatchObject({ attackBonus: 7, damage: "1d8+7", magical: true });
      expect(hpOf(camp.attack("A", "r", { dice: [8, 1] }), "r")).toBe(12);
      expect(ownSheet(heroMaker.nextLevel(camp.get("A").character).sheet).weapons[0].attackBonus).toBe(8);
    },
  );

  test.each(["+1 shield, +2 shield", "+2 shield, +1 shield"])("of “%s”, the better is used", (loot) => {
    const camp = party({ A: ["fighter 4"] });
    const plain = camp.preview("r", "A").check.difficulty;
    expect(award(camp, loot).preview("r", "A").check.difficulty).toBe(plain + 2);
  });

  test("that is given to a druid in a beast's shape is there afterwards", async () => {
    await loadLibrary();
    const camp = party({ A: ["druid 4"] }).act("A", "feature:Wild Shape");
    expect(camp.get("A").character.sheet.speed).toBeGreaterThan(0);
    award(camp, "a potion of healing, +1 scimitar").act("A", "feature:True form");
    expect([camp.get("A").character.features.at(-1).name, weaponsOf(camp)[0].name]).toEqual([
      "Potion of Healing",
      "+1 scimitar",
    ]);
  });

  test("and a newer file reach a druid in a beast's shape alike", async () => {
    await loadLibrary();
    const camp = party({ A: ["druid 4"] });
    const own = camp.get("A").character;
    const profile = { ...own, sheet: { ...own.sheet, maxHp: 50 } };
    camp.act("A", "feature:Wild Shape");
    const beast = camp.get("A").character.sheet;
    camp.run({ type: "bringInFiles", files: [{ role: "party", profile, lacks: [] }] });
    expect(camp.get("A").character.sheet).toEqual(beast);
    expect(camp.act("A", "feature:True form").get("A").status.maxHp).toBe(50);
  });

  test("that always adds to saves is in the sheet’s totals, and so in a total that is called out", () => {
    const camp = award(playing("A r", "paladin 6"), "ring of protection");
    const { figures } = classic.summarise(camp.state, camp.get("A").character);
    const printed = figures.find(({ title }) => title === "Saves").items.find(({ label }) => label === "Dex");
    const terms = { roller: camp.get("A"), stat: "dexterity", kind: "save", difficulty: 10 } as const;
    const { check } = planCheck(camp.state, terms);
    expect([printed.value, sheetBonusOf(check.modifiers), check.bonus]).toEqual(["+3", 3, 3]);
  });

  test("that is not played is named to the GM", () => {
    const { log } = award(stage("A r"), "ring of protection, 40 gold, a wand of wonder");
    expect(log.at(-1)).toBe("Only noted on the sheet, and not played: a wand of wonder.");
  });

  test("counts for a hero with typed totals, but a bag of arrows is no weapon", () => {
    const camp = award(stage("A r"), "+2 mace, 20 +1 arrows, a painting of a dagger, ring of protection");
    expect(weaponsOf(camp).map(({ name, attackBonus }) => [name, attackBonus])).toEqual([
      ["+2 mace", 7],
      ["Sword", 5],
    ]);
    expect(camp.preview("r", "A").check.difficulty).toBe(16);
  });
});

test.each([
  [undefined, undefined],
  ["2024", "bonus"],
])("in the edition %s, an awarded potion has the cost %s", (edition, cost) => {
  const { character } = stage("A r", { sheets: { A: { edition } } }).get("A");
  const { features } = withLoot(classic, character, ["potion of healing", "potion of speed"]).hero;
  expect(features.map(({ activity }) => activity?.cost)).toEqual([cost, cost]);
});

test("a hero who started at a later level gains experience on top of what that level takes", () => {
  const shares = [{ character: "A", loot: "" }];
  const camp = playing("A r", "paladin 6").run({ type: "award", experience: 1_150, shares });
  expect(camp.get("A").character.experience).toBe(15_150);
});
