import { expect, test } from "vitest";
import { executeAll } from "../commands/execute";
import { newCampaign } from "../engine/core/new-campaign";
import { gameNamed } from ".";
import { heroInForm, heroInJson } from "./hero-files";

const form = (fields) =>
  heroInForm(
    Object.entries(fields).map(([name, value], index) => ({ name, value, page: 1, x: 0, y: -index })),
  );
const namesOf = (list) => list.map(({ name }) => name);
const slotsOf = ({ features }) => features.flatMap(({ slots }) => (slots ? [slots.counts] : []));

test.each([
  [{ STR: "16", STRmod: "+3" }, 16],
  [{ STR: "+3", "STRmod ": "17" }, 17],
  [{ "form1[0].STR[0]": "3", STRmod: "16" }, 16],
  [{ STR: "−1" }, 8],
])("a score is found in %o", (fields, strength) => {
  expect(form({ CharacterName: "Ila", ...fields }).profile.sheet.strength).toBe(strength);
});

test("a half-filled sheet gives what it has and names what it lacks", () => {
  const { profile, remarks } = form({
    CharacterName: "Ila",
    ClassLevel: "Paladin 4 / Sorcerer 3",
    DEX: "14",
    HPMax: "52",
    HPCurrent: "7",
  });
  expect(profile.sheet).toMatchObject({ level: 7, maxHp: 52, ac: 12, hitDice: "4d10+3d6" });
  expect(slotsOf(profile)).toEqual([[4, 3, 2]]);
  expect(remarks[0]).toMatch(/^Missing from the file: strength, .*AC, speed, weapons,? and spells/);
});

test("a feature that is not in stock keeps its text and its uses", () => {
  const FeaturesTraits1 =
    "* Tide Call • XYZ 4\nThe sea answers in a way of the GM's choosing.\n   | 2 / Short Rest • 1 Bonus Action";
  expect(form({ CharacterName: "Ila", FeaturesTraits1 }).profile.features).toMatchObject([
    {
      name: "Tide Call",
      uses: { count: 2, refill: "short-rest" },
      activity: { cost: "bonus", steps: [{ kind: "by-hand" }] },
    },
  ]);
});

test("flattened, blank and foreign forms are refused by their cause", () => {
  expect(() => form({})).toThrow("no form fields");
  expect(() => form({ CharacterName: "" })).toThrow("blank");
  expect(() => form({ Taxpayer: "Ila" })).toThrow("neither");
  expect(heroInJson({ walls: [] })).toBeUndefined();
});

test("Beyond's totals count a class's HP by its own level, natural armor, and only attuned items", () => {
  const classOf = (name, level, id) => ({
    level,
    definition: { name },
    classFeatures: [{ definition: { id, name: "Hit Points" } }],
  });
  const ring = (id, isAttuned) => ({
    equipped: true,
    isAttuned,
    definition: { id, name: `Ring ${id}`, canAttune: true },
  });
  const data = {
    name: "Ssk",
    baseHitPoints: 30,
    removedHitPoints: 11,
    stats: [10, 14, 12, 10, 10, 16].map((value, index) => ({ id: index + 1, value })),
    overrideStats: [{ id: 1, value: 19 }],
    classes: [classOf("Sorcerer", 3, 1), classOf("Warlock", 2, 2)],
    inventory: [ring(7, true), ring(8, false)],
    modifiers: {
      race: [{ type: "set", subType: "unarmored-armor-class", value: 3, componentId: 99 }],
      class: [{ type: "bonus", subType: "hit-points-per-level", value: 1, componentId: 1 }],
      item: [7, 8].map((componentId) => ({ type: "bonus", subType: "armor-class", value: 1, componentId })),
    },
  };
  const { profile } = heroInJson({ data });
  expect(profile.sheet).toMatchObject({ level: 5, strength: 19, ac: 16, maxHp: 38 });
  expect(slotsOf(profile)).toEqual([[4, 2], [2]]);
});

const abilities = { str: { value: 16 }, dex: { value: 12 }, con: { value: 14 }, wis: { value: 16 } };

test("a Foundry hero's HP and slots are the most, not what is left", () => {
  const { profile } = heroInJson({
    name: "Odo",
    type: "character",
    system: { abilities, attributes: { hp: { value: 3 } }, spells: { spell1: { value: 0 } } },
    items: [
      {
        name: "Cleric",
        type: "class",
        system: { levels: 3, hitDice: "d8", spellcasting: { ability: "wis" } },
      },
      {
        name: "Scale",
        type: "equipment",
        system: { equipped: true, type: { value: "medium" }, armor: { value: 14, dex: 2 } },
      },
    ],
  });
  expect(profile.sheet).toMatchObject({ maxHp: 24, ac: 15, spellAttack: 5 });
  expect(slotsOf(profile)).toEqual([[4, 2]]);
});

test("a Foundry NPC goes to the bestiary with its attacks", () => {
  const { role, profile } = heroInJson({
    name: "Mud hound",
    type: "npc",
    system: {
      abilities,
      details: { cr: 0.5 },
      attributes: { hp: { value: 2, max: 19 }, ac: { calc: "natural", flat: 13 } },
    },
    items: [
      {
        name: "Bite",
        type: "weapon",
        system: { type: { value: "natural" }, damage: { parts: [["2d4 + @mod", "piercing"]] } },
      },
      {
        name: "Multiattack",
        type: "feat",
        system: { description: { value: "<p>The hound makes two bites.</p>" } },
      },
    ],
  });
  expect(role).toBe("bestiary");
  expect(profile.sheet).toMatchObject({
    challenge: "1/2",
    ac: 13,
    maxHp: 19,
    multiattack: 2,
    weapons: [{ attackBonus: 5, damage: "2d4+3" }],
  });
});

test("Pathbuilder's ranks become weapon ranks", () => {
  const { game, profile } = heroInJson({
    build: {
      name: "Ren",
      class: "Fighter",
      level: 5,
      abilities: { con: 14 },
      attributes: { ancestryhp: 8, classhp: 10 },
      proficiencies: { martial: 4 },
      specials: ["Sword"],
    },
  });
  expect(game).toBe("dynamic");
  expect(profile.sheet).toMatchObject({ maxHp: 68, weaponRanks: { sword: "master", axe: "expert" } });
});

test("a newer file keeps wounds, loot, the portrait and the GM's edits", () => {
  const bringIn = (state, fields) => {
    const { role, profile, lacks } = form({ CharacterName: "Ila", ...fields });
    return executeAll(state, { type: "bringInFiles", files: [{ role, profile, lacks }] });
  };
  const first = bringIn(newCampaign(gameNamed("classic"), "Test", 1), {
    ClassLevel: "Fighter 1",
    AC: "16",
    HPMax: "12",
    Speed: "25",
    Equipment: "20 arrows\nRope",
    "Wpn Name": "Mace",
  });
  const [{ id, sheet }] = first.characters.values();
  const own = {
    name: "Ila the Bold",
    loot: "A ruby",
    portrait: { icon: "archer" },
    features: [{ name: "Blessed by the well" }],
  };
  const changes = { ...own, gear: "12 arrows\nRope", sheet: { ...sheet, hp: 7, ac: 17 } };
  const edited = executeAll(first, { type: "editCharacter", character: id, changes });
  const newer = bringIn(edited, {
    ClassLevel: "Fighter 2",
    AC: "18",
    HPMax: "20",
    Equipment: "20 arrows\nLamp",
    "Wpn Name": "Maul",
  });
  const [hero, twin] = newer.characters.values();
  expect(twin).toBeUndefined();
  expect(hero).toMatchObject({
    name: own.name,
    loot: own.loot,
    portrait: own.portrait,
    gear: "12 arrows\nLamp",
    sheet: { level: 2, hp: 15, maxHp: 20, ac: 19, speed: 25 },
  });
  expect(namesOf(hero.features)).toEqual(["Blessed by the well", "Action Surge"]);
  expect(namesOf(hero.sheet.weapons)).toEqual(["Maul"]);
});
