import { ARMOR } from "../../assets/martial/armor";
import type { RosterColumn } from "../engine/game/roster";
import { capitalised } from "../engine/words";
import { BOUNDS, type MartialSheet, STATS, type Stat } from "./sheet";
import { stockWeapons } from "./stock";

type Column = RosterColumn<MartialSheet>;

function numberColumn(
  header: string,
  key: Stat | "maxHp" | "speed",
  bounds: typeof BOUNDS.hp,
  aliases: string[],
): Column {
  return {
    kind: "integer",
    header,
    aliases,
    ...bounds,
    get: (sheet) => sheet[key],
    set(sheet, value) {
      sheet[key] = value;
    },
  };
}

const STAT_ALIASES = {
  strength: ["Str"],
  agility: ["Agi"],
  constitution: ["Con"],
  willpower: ["Will", "Wil"],
  brawling: ["Brawl"],
};

export const rosterColumns: Column[] = [
  numberColumn("HP", "maxHp", BOUNDS.maxHp, ["Max HP", "Hit points"]),
  ...STATS.map((stat) => numberColumn(capitalised(stat), stat, BOUNDS.modifier, STAT_ALIASES[stat])),
  {
    kind: "choice",
    header: "Armor",
    aliases: ["Armour"],
    options: ARMOR.map(({ label }) => label),
    get: ({ armor }) => ARMOR.find(({ value }) => value === armor)?.label,
    set(sheet, chosen) {
      sheet.armor = ARMOR.find(({ label }) => label === chosen)?.value ?? "none";
    },
  },
  {
    kind: "flag",
    header: "Shield",
    get: ({ shield }) => shield,
    set(sheet, carried) {
      sheet.shield = carried;
    },
  },
  numberColumn("Speed", "speed", BOUNDS.feet, ["Move", "Movement"]),
  {
    kind: "list",
    header: "Weapons",
    aliases: ["Weapon"],
    options: stockWeapons.map(({ name }) => name),
    get: ({ weapons }) => weapons.map(({ name }) => name),
    set(sheet, names) {
      sheet.weapons = names.flatMap((name) => stockWeapons.filter((weapon) => weapon.name === name));
    },
  },
];
