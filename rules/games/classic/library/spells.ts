import potionData from "../../../../assets/classic/library/potions.json" with { type: "json" };
import { lazy } from "../../../basics/lazy";
import { featuresSchema } from "../../../records/features/feature";
import { stockSpells } from "./spell-list";

/** Spells, then potions. */
export const stockFeatures = lazy(() => [...stockSpells(), ...featuresSchema.parse(potionData)]);
