import spellData from "../../../../../assets/classic/library/spells.json" with { type: "json" };
import { lazy } from "../../../../basics/lazy";
import { specialSchema } from "../../../../records/special";

/** Spells, then potions. A spell that is not a cantrip starts with one use a day. */
export const stockSpecials = lazy(() => spellData.map((each) => specialSchema.parse(each)));

export const stockSpells = () => stockSpecials().filter(({ kind }) => kind === "spell");
