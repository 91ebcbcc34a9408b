import { z } from "zod";
import { within } from "../../records/features/terms";
import { asSeparateWeapons } from "../../supplements/gear/weapons-in-hand";
import {
  BOUNDS,
  commonSheetSchema,
  commonWeaponSchema,
  listOf,
  type MartialSheet,
  modifier,
  rangeSchema,
  resistanceSchemaFor,
  withSoundHp,
} from "../../supplements/martial-realism/sheet";

export const SHARP_TYPES = ["cutting", "piercing"] as const;
export const DAMAGE_TYPES = [...SHARP_TYPES, "bludgeoning"] as const;

export const weaponSchema = commonWeaponSchema.extend({
  attackBonus: modifier,
  damageBonus: modifier,
  damageTypes: listOf(z.enum(DAMAGE_TYPES)),
  range: rangeSchema.default({ short: 10, medium: 20, long: 40 }),
});
export type TwoDiceWeapon = z.output<typeof weaponSchema>;

export const sheetSchema = commonSheetSchema
  .extend({
    strength: modifier,
    agility: modifier,
    constitution: modifier,
    willpower: modifier,
    brawling: modifier,
    armor: z.enum(["none", "light", "heavy"]).default("none"),
    armorBlunts: listOf(z.enum(SHARP_TYPES)),
    /** Stands in for the worked-out Defense. */
    defense: within(BOUNDS.defense).optional(),
    weapons: listOf(weaponSchema).overwrite(asSeparateWeapons),
    resistances: listOf(resistanceSchemaFor(DAMAGE_TYPES)),
  })
  .overwrite(withSoundHp);
export type TwoDiceSheet = z.output<typeof sheetSchema>;
export type SheetInput = z.input<typeof sheetSchema>;

/** This base is only ever handed its own sheets. */
export function ownSheet(sheet: MartialSheet): TwoDiceSheet {
  return sheet as TwoDiceSheet;
}
