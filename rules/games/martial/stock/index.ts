import featureData from "../../../../assets/martial/features.json" with { type: "json" };
import foeData from "../../../../assets/martial/foes.json" with { type: "json" };
import heroData from "../../../../assets/martial/heroes.json" with { type: "json" };
import weaponData from "../../../../assets/martial/weapons.json" with { type: "json" };
import { lazy } from "../../../basics/lazy";
import { type Profile, profile, profileSchema } from "../../../records/character";
import { featuresSchema } from "../../../records/features/feature";
import { fromStock, type Named } from "../../../supplements/gear/from-stock";
import { sheetSchema, weaponSchema } from "../sheet";

// Every figure in these files is Riposte's own.
export const stockWeapons = weaponSchema.array().parse(weaponData);
export const stockFeatures = lazy(() => featuresSchema.parse(featureData));

interface StockCharacter extends Named {
  sheet: { weapons: Named[] };
  features?: Named[];
}

function profileFrom({ sheet: parts, features: named, ...rest }: StockCharacter): Profile {
  const sheet = sheetSchema.parse({ ...parts, weapons: fromStock(stockWeapons, parts.weapons) });
  const features = featuresSchema.parse(fromStock(stockFeatures(), named));
  return profileSchema.parse(profile({ ...rest, features, sheet }));
}

export const stockFoes = lazy(() => foeData.map(profileFrom));

/** A ready party: a fighter, a scout, an archer and a caster, in that order. */
export const heroes = lazy(() => heroData.map(profileFrom));
