import armorData from "../../../assets/dynamic/armor.json" with { type: "json" };
import featureData from "../../../assets/dynamic/features.json" with { type: "json" };
import foeData from "../../../assets/dynamic/foes.json" with { type: "json" };
import heroData from "../../../assets/dynamic/heroes.json" with { type: "json" };
import weaponData from "../../../assets/dynamic/weapons.json" with { type: "json" };
import { lazy } from "../../basics/lazy";
import { type Profile, profile, profileSchema } from "../../records/character";
import { featuresSchema } from "../../records/features/feature";
import { fromStock, type Named } from "../../supplements/gear/from-stock";
import { armorSchema, type DynamicSheet, RANKED, sheetFrom, weaponSchema } from "./sheet/sheet";
import { GROUPS } from "./terms";

export const stockWeapons = weaponSchema.array().parse(weaponData);
export const stockArmor = armorSchema.array().parse(armorData);

export const stockFeatures = lazy(() => featuresSchema.parse(featureData));

interface StockCharacter extends Named {
  sheet: { weapons: Named[]; armor?: Named[] };
  features?: Named[];
}

function profileFrom({ sheet, features: named, ...parts }: StockCharacter): Profile {
  const gear = { weapons: fromStock(stockWeapons, sheet.weapons), armor: fromStock(stockArmor, sheet.armor) };
  const features = featuresSchema.parse(fromStock(stockFeatures(), named));
  return profileSchema.parse(profile({ ...parts, features, sheet: sheetFrom({ ...sheet, ...gear }) }));
}

export const stockFoes = lazy(() => foeData.map(profileFrom));

/** A ready party, whose best weapon ranks run from trained to legendary. */
export const heroes = lazy(() => heroData.map(profileFrom));

export function blankSheet(): DynamicSheet {
  const trainedIn = (names: readonly string[]) => Object.fromEntries(names.map((name) => [name, "trained"]));
  return sheetFrom({ ranks: trainedIn(RANKED), weaponRanks: trainedIn(GROUPS) });
}
