import { describe, expect, test } from "vitest";
import { executeAll } from "../../commands/execute";
import { newCampaign } from "../../engine/core/new-campaign";
import { gameNamed } from "../../games";
import { heroInForm, heroInJson } from ".";

const form = (fields) =>
  heroInForm(
    Object.entries({ CharacterName: "Ila", ...fields }).map(([name, value]) => ({
      name,
      value,
      page: 1,
      x: 0,
      y: 0,
    })),
  );
const typed = (ClassLevel, features, more = {}) =>
  form({ ClassLevel, "Features and Traits": features, ...more }).profile;
const weapon = (name, damage) => ({ "Wpn Name": name, "Wpn1 AtkBonus": "+5", "Wpn1 Damage": damage });
const namesOf = (list) => list.map(({ name }) => name);
const named = ({ features }, name) => features.find((each) => each.name === name);

describe("a sheet that is filled in by hand", () => {
  test.each([
    ["Sorcerer 3", "Metamagic: Quickened, Twinned Spell", ["Quickened Spell", "Twinned Spell"]],
    ["Warlock 2", "Invocations: Agonizing Blast, Devil's Sight", ["Agonizing Blast", "Devil's Sight"]],
    ["Fighter 3", "Maneuvers: Parry, Trip Attack", ["Parry", "Trip Attack", "Superiority Dice"]],
    ["Fighter 1", "Fighting Style: Great Weapon Fighting - low dice roll again", ["Great Weapon Fighting"]],
  ])("of a %s has the options in “%s”", (classes, line, names) => {
    expect(namesOf(typed(classes, line).features)).toEqual(expect.arrayContaining(names));
  });

  test.each([
    ["Longsword", "1d8+3", "", { versatile: true }],
    ["Longsword", "1d10+3", "", { versatile: undefined }],
    ["Longsword", "1d8+5", "Fighting Style: Dueling", { versatile: undefined }],
    ["Rapier", "1d8+3 + 2d6 sneak attack", "", { extraDamage: [] }],
    ["Rapier", "1d8+3 + 1d6 cold", "", { extraDamage: [{ dice: "1d6", type: "cold" }] }],
    ["Dagger (off-hand)", "1d4", "", { bonusAction: true }],
  ])("has its %s for %s, with “%s”", (name, damage, features, parts) => {
    const [held] = typed("Fighter 3", features, weapon(name, damage)).sheet.weapons;
    for (const [key, value] of Object.entries(parts)) expect(held[key]).toEqual(value);
  });

  test.each([
    ["Weapon Mastery: Maul, Pike", ["Topple"]],
    ["Weapon Mastery: Longbow, Pike", []],
    ["Weapon Mastery", ["Topple"]],
  ])("with “%s” gives a maul %o", (features, names) => {
    const [maul] = typed("Fighter 3", features, weapon("Maul", "2d6+3")).sheet.weapons;
    expect(namesOf(maul.features ?? [])).toEqual(names);
  });

  test.each([
    [{}, { attackBonus: 6, damage: "1d6+3" }],
    [weapon("Fists", "1d6+4"), { attackBonus: 5, damage: "1d6+4" }],
  ])("gives a monk the unarmed strike that its features need", (attack, figures) => {
    const { weapons } = typed("Monk 5", "", { DEX: "16", ...attack }).sheet;
    expect(weapons).toMatchObject([{ name: "Unarmed strike", ...figures }]);
  });

  test("has the file's count of a pool that another feature has brought", () => {
    expect(named(typed("Rogue 4", "Parry\nSuperiority Dice (1/SR)"), "Superiority Dice").uses.count).toBe(1);
  });

  test("does not add a bonus again that its totals hold", () => {
    const hero = typed("Fighter 1", "Plated Skin: You gain a +1 bonus to AC.", { AC: "17" });
    expect([hero.sheet.ac, named(hero, "Plated Skin").passives]).toEqual([17, undefined]);
  });
});

describe("a feature that differs by what was chosen", () => {
  test("a sorcerer's dragon gives its element, and no breath", () => {
    const names = namesOf(typed("Sorcerer 6", "Silver Dragon\nElemental Affinity").features);
    expect(names.filter((name) => /Affinity|Breath/.test(name))).toEqual(["Elemental Affinity (cold)"]);
  });

  test("an affinity without a dragon is by hand", () => {
    const { activity } = named(typed("Sorcerer 6", "Elemental Affinity"), "Elemental Affinity");
    expect(activity.steps).toMatchObject([{ kind: "by-hand" }]);
  });

  test("a dragonborn of 2024 has only that edition's breath", () => {
    const hero = typed("Fighter 1", "Weapon Mastery\nBlue Dragon\nBreath Weapon", { Race: "Dragonborn" });
    expect(namesOf(hero.features).filter((name) => /Breath/.test(name))).toEqual([
      "Breath Weapon (lightning)",
      "Breath in a line (lightning)",
    ]);
  });

  test.each([
    ["1d8 thunder", "thunder"],
    ["1d8 of the same type as the weapon", undefined],
    ["1d8", "radiant"],
  ])("a Divine Strike of “%s” is %s", (text, type) => {
    const strike = named(typed("Cleric 8", `Divine Strike: ${text}`), "Divine Strike");
    expect(strike.triggers[0].steps[0].type).toBe(type);
  });
});

test.each([
  ["Tempest Domain", "thunder"],
  ["Divine Domain: War", undefined],
  ["Life Domain", "radiant"],
])("with “%s”, a Divine Strike that has only its name is %s", (domain, type) => {
  const strike = named(typed("Cleric 8", `${domain}\nDivine Strike`), "Divine Strike");
  expect(strike.triggers[0].steps[0].type).toBe(type);
});

test.each([
  ["Sorcerer 5", "Metamagic Adept", 7, true],
  ["Sorcerer 5", "Sorcery Points: 7/LR\nMetamagic Adept", 7, true],
  ["Wizard 5", "Metamagic Adept", 2, false],
])("a %s with “%s” has %i sorcery points", (classes, features, count, makesSlots) => {
  const hero = typed(classes, features);
  expect(named(hero, "Sorcery Points").uses.count).toBe(count);
  expect(namesOf(hero.features).includes("Slot into points")).toBe(makesSlots);
});

test.each([
  ["Gloom: For 2 ki points it casts darkness or silence.", { pool: "Ki", count: 2 }],
  ["Weapon Mastery\nGloom: Darkness takes 1 Focus Point.", { pool: "Focus Points", count: 1 }],
  ["Gloom: It sees in darkness. A leap takes 2 ki points.", undefined],
])("with “%s”, a monk’s spell spends %o", (features, spends) => {
  expect(
    named(typed("Monk 3", features, { SpellName0: "Darkness", SpellLevel0: "2" }), "Darkness").spends,
  ).toEqual(spends);
});

describe("Beyond's JSON", () => {
  const beyond = (parts) =>
    heroInJson({
      name: "Ssk",
      baseHitPoints: 8,
      stats: [16, 10, 10, 10, 10, 10].map((value, index) => ({ id: index + 1, value })),
      classes: [{ level: 3, definition: { name: "Fighter" } }],
      ...parts,
    }).profile;

  test("keeps the items, actions and defenses that the player has typed in", () => {
    const attack = { rangeId: 1, statId: 1, isProficient: true, diceCount: 2, diceType: 4, damageTypeId: 2 };
    const hero = beyond({
      customItems: [{ id: 5, name: "Brass key", quantity: 2 }],
      customActions: [
        { name: "Tail spike", activationType: 1, toHitBonus: 1, damageBonus: 2, ...attack },
        { name: "Whistle", activationType: 3, snippet: "The mule comes." },
      ],
      customDefenseAdjustments: [
        { type: 2, adjustmentId: 9 },
        { type: 2, adjustmentId: 48 },
        { type: 1, adjustmentId: 5 },
      ],
    });
    expect(hero).toMatchObject({
      gear: "Brass key ×2",
      features: [{ name: "Whistle", activity: { cost: "bonus" } }],
      sheet: {
        weapons: [{ name: "Tail spike", attackBonus: 6, damage: "2d4+5" }, { name: "Unarmed Strike" }],
        resistances: [
          { effect: "resistant", type: "fire" },
          { effect: "immune", type: "force" },
        ],
        conditionImmunities: ["frightened"],
      },
    });
  });

  test("has a weapon in the off hand, and a magic weapon's own text", () => {
    const damage = { diceString: "1d6", diceValue: 6 };
    const parts = { type: "Handaxe", filterType: "Weapon", damage, magic: true, description: "It hums." };
    const hero = beyond({
      inventory: [{ id: 4, equipped: true, definition: { name: "Hummer", ...parts } }],
      characterValues: [{ typeId: 18, valueId: 4, value: true }],
    });
    expect(hero.sheet.weapons.slice(0, 2)).toMatchObject([
      { damage: "1d6+3", bonusAction: false },
      { damage: "1d6", bonusAction: true },
    ]);
    expect(hero.features).toEqual([{ name: "Hummer", note: "It hums." }]);
  });

  test("casts a wand's spell from its charges", () => {
    const { features } = beyond({
      inventory: [{ limitedUse: { maxUses: 7 }, definition: { id: 8, name: "Twig", magic: true } }],
      spells: {
        item: [
          { componentId: 8, limitedUse: { minNumberConsumed: 2 }, definition: { name: "Web", level: 2 } },
        ],
      },
    });
    expect(features).toMatchObject([
      { name: "Twig", uses: { count: 7 } },
      { name: "Web (Twig)", spends: { pool: "Twig", count: 2 } },
    ]);
  });
});

describe("a Foundry actor", () => {
  const abilities = { str: { value: 16 }, dex: { value: 12 } };
  const foundry = (items, attributes = {}) =>
    heroInJson({ name: "Odo", type: "character", system: { abilities, attributes }, items }).profile;
  const item = (type, name, system = {}, more = {}) => ({ type, name, system, ...more });
  const club = (parts = "1d4 + @mod", system = {}) =>
    item("weapon", "Club", {
      type: { value: "simpleM" },
      damage: { parts: [[parts, "bludgeoning"]] },
      ...system,
    });
  const fighter = item("class", "Fighter", { levels: 5 });

  test("that was saved in a rage is not in it for good", () => {
    const changes = [
      { key: "system.bonuses.mwak.damage", mode: 2, value: "2" },
      { key: "system.traits.dr.value", mode: 2, value: "slashing" },
    ];
    const effects = [{ name: "Rage", transfer: true, duration: { seconds: 60 }, changes }];
    const { sheet } = foundry([fighter, club(), item("feat", "Rage", {}, { effects })]);
    expect(sheet).toMatchObject({ weapons: [{ damage: "1d4+3" }], resistances: [] });
  });

  test.each([
    ["Dueling", [fighter, item("feat", "Fighting Style: Dueling"), club()], { damage: "1d4+5" }],
    [
      "a monk's die",
      [item("class", "Monk", { levels: 5 }), item("feat", "Martial Arts"), club()],
      { damage: "1d6+3" },
    ],
    [
      "a second die",
      [fighter, club("1d4 + 1d6 + @mod")],
      { damage: "1d4+3", extraDamage: [{ dice: "1d6" }] },
    ],
  ])("has %s in its damage", (_, items, figures) => {
    expect(foundry(items).sheet.weapons[0]).toMatchObject(figures);
  });

  test("that is measured in metres comes in feet", () => {
    const hero = foundry([fighter, club(undefined, { range: { reach: 3, units: "m" } })], {
      movement: { walk: 9, units: "m" },
      senses: { darkvision: 18, units: "m" },
    });
    expect(hero).toMatchObject({ darkvision: 60, sheet: { speed: 30, weapons: [{ reach: 10 }] } });
  });

  test("takes neither a wand nor a potion for a scroll", () => {
    const cast = (name, id) =>
      item("spell", name, { level: 2 }, { flags: { dnd5e: { cachedFor: `.Item.${id}.Activity.cast` } } });
    const { features } = foundry([
      fighter,
      item(
        "consumable",
        "Twig",
        { type: { value: "wand" }, equipped: false, uses: { max: "7" } },
        { _id: "a" },
      ),
      item("consumable", "Potion of Speed", { type: { value: "potion" } }, { _id: "b" }),
      cast("Web", "a"),
      cast("Haste", "b"),
    ]);
    expect(namesOf(features)).toEqual(["Twig", "Web (Twig)", "Potion of Speed"]);
  });

  test("keeps the spells of a class that has none ticked as prepared", () => {
    const spell = (name, sourceClass, prepared) =>
      item("spell", name, { level: 1, method: "spell", sourceClass, prepared });
    const { features } = foundry([
      fighter,
      spell("Bless", "cleric", 1),
      spell("Bane", "cleric", 0),
      spell("Command", "sorcerer", 2),
      spell("Sleep", "sorcerer", 0),
    ]);
    expect(namesOf(features)).toEqual(["Bless", "Command", "Sleep"]);
  });
});

test("Pathbuilder's potions are counted once, and a bastard sword is a sword", () => {
  const { profile } = heroInJson({
    class: "Fighter",
    abilities: {},
    proficiencies: {},
    weapons: [{ name: "Bastard Sword", die: "d8" }],
    equipment: [
      ["Healing Potion (Minor)", 2],
      ["Healing Potion (Lesser)", 1],
      ["Rope", 1],
    ],
  });
  expect(profile).toMatchObject({
    gear: "Rope",
    features: [{ uses: { count: 3 } }],
    sheet: { weapons: [{ group: "sword" }] },
  });
});

test("a newer file takes away neither awarded experience nor the weapons that it lacks", () => {
  const bringIn = (state, fields) => executeAll(state, { type: "bringInFiles", files: [form(fields)] });
  const first = bringIn(newCampaign(gameNamed("classic"), "Test", 1), {
    XP: "100",
    ...weapon("Mace", "1d6"),
  });
  const [character] = first.characters.keys();
  const awarded = executeAll(first, { type: "editCharacter", character, changes: { experience: 900 } });
  expect(bringIn(awarded, { XP: "300" }).characters.get(character)).toMatchObject({
    experience: 900,
    sheet: { weapons: [{ name: "Mace" }] },
  });
});
