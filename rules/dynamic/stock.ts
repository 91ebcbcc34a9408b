import armorData from "../../assets/dynamic/armor.json" with { type: "json" };
import foeData from "../../assets/dynamic/foes.json" with { type: "json" };
import heroData from "../../assets/dynamic/heroes.json" with { type: "json" };
import weaponData from "../../assets/dynamic/weapons.json" with { type: "json" };
import { type Profile, profile, profileSchema } from "../engine/records/character";
import { lazy } from "../geometry/lazy";
import { armorSchema, type DynamicSheet, RANKED, sheetFrom, weaponSchema } from "./sheet/sheet";
import { GROUPS } from "./terms";

export const stockWeapons = weaponSchema.array().parse(weaponData);
export const stockArmor = armorSchema.array().parse(armorData);

interface Named {
  name: string;
}

/** Gear in the data files is the name of a stock item, with whatever differs from it. */
function equipped(stock: Named[], gear: Named[] = []): Named[] {
  return gear.map((item) => ({ ...stock.find(({ name }) => name === item.name), ...item }));
}

function profileFrom({ sheet, ...parts }: Named & { sheet: { weapons: Named[]; armor?: Named[] } }): Profile {
  const gear = { weapons: equipped(stockWeapons, sheet.weapons), armor: equipped(stockArmor, sheet.armor) };
  return profileSchema.parse(profile({ ...parts, sheet: sheetFrom({ ...sheet, ...gear }) }));
}

export const stockFoes = lazy(() => foeData.map(profileFrom));

/** A ready party, whose best weapon ranks run from trained to legendary. */
export const heroes = lazy(() => heroData.map(profileFrom));

export function blankSheet(): DynamicSheet {
  const trainedIn = (names: readonly string[]) => Object.fromEntries(names.map((name) => [name, "trained"]));
  return sheetFrom({ ranks: trainedIn(RANKED), weaponRanks: trainedIn(GROUPS) });
}
