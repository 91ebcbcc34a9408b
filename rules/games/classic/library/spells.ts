import itemData from "../../../../assets/classic/library/items.json" with { type: "json" };
import { lazy } from "../../../basics/lazy";
import { featuresSchema } from "../../../records/features/feature";
import { stockSpells } from "./spell-list";

/** Spells, then potions and other items. */
export const stockFeatures = lazy(() => [...stockSpells(), ...featuresSchema.parse(itemData)]);
