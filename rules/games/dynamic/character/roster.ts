import type { RosterColumn } from "../../../engine/forms/roster";
import { BOUNDS, type DynamicSheet, RANKED } from "../sheet/sheet";
import { stockArmor, stockWeapons } from "../stock";
import {
  ABILITIES,
  type Ability,
  DAMAGE_TYPES,
  GROUPS,
  labelOf,
  RANKS,
  type Rank,
  termAmong,
} from "../terms";

type Column = RosterColumn<DynamicSheet>;

const SHORT_NAMES: Record<Ability, string[]> = {
  strength: ["Str"],
  agility: ["Agi", "Dexterity", "Dex"],
  endurance: ["End", "Constitution", "Con"],
  intelligence: ["Int"],
  wisdom: ["Wis"],
  charisma: ["Cha"],
};

function named<Item extends { name: string }>(stock: Item[], names: string[]): Item[] {
  return names.flatMap((name) => structuredClone(stock.filter((item) => item.name === name)));
}

function stockNames(stock: { name: string }[], owned: { name: string }[]): string[] {
  return owned.map(({ name }) => name).filter((name) => stock.some((item) => item.name === name));
}

function rankColumn<Name extends string>(
  name: Name,
  ranksOf: (sheet: DynamicSheet) => Record<Name, Rank>,
): Column {
  return {
    kind: "choice",
    header: `${labelOf(name)} rank`,
    options: [...RANKS],
    get: (sheet) => ranksOf(sheet)[name],
    set(sheet, rank) {
      ranksOf(sheet)[name] = termAmong(RANKS, rank);
    },
  };
}

function numberColumn(key: "level" | "speed" | "hp", header: string, aliases: string[]): Column {
  return {
    kind: "integer",
    header,
    aliases,
    ...BOUNDS[key],
    get: (sheet) => sheet[key] ?? sheet.maxHp,
    set(sheet, value) {
      sheet[key] = value;
    },
  };
}

export const rosterColumns: Column[] = [
  numberColumn("level", "Level", ["Lvl"]),
  {
    kind: "integer",
    header: "Max HP",
    aliases: ["HP", "Hit Points", "Maximum HP"],
    ...BOUNDS.maxHp,
    get: ({ maxHp }) => maxHp,
    set(sheet, value) {
      sheet.maxHp = value;
    },
  },
  numberColumn("hp", "Current HP", ["HP left"]),
  numberColumn("speed", "Speed", ["Move"]),
  ...ABILITIES.map(
    (ability): Column => ({
      kind: "integer",
      header: labelOf(ability),
      aliases: SHORT_NAMES[ability],
      ...BOUNDS.ability,
      get: ({ abilities }) => abilities[ability],
      set({ abilities }, value) {
        abilities[ability] = value;
      },
    }),
  ),
  {
    kind: "list",
    header: "Weapons",
    aliases: ["Weapon"],
    options: stockWeapons.map(({ name }) => name),
    get: ({ weapons }) => stockNames(stockWeapons, weapons),
    set(sheet, names) {
      sheet.weapons = named(stockWeapons, names);
    },
  },
  {
    kind: "list",
    header: "Armor",
    aliases: ["Armour"],
    options: stockArmor.map(({ name }) => name),
    get: ({ armor }) => stockNames(stockArmor, armor),
    set(sheet, names) {
      sheet.armor = named(stockArmor, names);
    },
  },
  {
    kind: "list",
    header: "Immunities",
    options: [...DAMAGE_TYPES],
    get: ({ immunities }) => immunities,
    set(sheet, types) {
      sheet.immunities = types.map((type) => termAmong(DAMAGE_TYPES, type));
    },
  },
  ...RANKED.map(
    (name): Column => ({
      kind: "integer",
      header: labelOf(name),
      aliases: [`${labelOf(name)} total`],
      ...BOUNDS.total,
      get: ({ totals }) => totals[name],
      set({ totals }, value) {
        totals[name] = value;
      },
    }),
  ),
  ...RANKED.map((name) => rankColumn(name, ({ ranks }) => ranks)),
  ...GROUPS.map((group) => rankColumn(group, ({ weaponRanks }) => weaponRanks)),
];
