import { z } from "zod";
import type { Play } from "../../engine/core/play";
import type { Character } from "../../records/character";
import { featuresSchema } from "../../records/features/feature";
import { within } from "../../records/features/terms";
import { rowOf } from "../../records/lookup";

export const LOCATIONS = ["body", "arm", "leg", "hand", "foot", "head"] as const;
export type BodyPart = (typeof LOCATIONS)[number];

/** The bounds that the schemas, the editors and the rosters share. */
export const BOUNDS = {
  hp: { min: 0, max: 999 },
  maxHp: { min: 1, max: 999 },
  modifier: { min: -20, max: 20 },
  defense: { min: 0, max: 99 },
  feet: { min: 0, max: 5_000 },
};

export const LONGEST_LIST = 200;

export const modifier = within(BOUNDS.modifier).default(0);
export const feet = within(BOUNDS.feet);
export const flag = z.boolean().default(false);
export const text = z.string().max(500);
export const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).max(LONGEST_LIST).default([]);

/** Where each range band ends. */
export const rangeSchema = z.object({ short: feet, medium: feet, long: feet });

/** What the rules know of a weapon on any base. */
export const commonWeaponSchema = z.object({
  name: text,
  /** A thrown weapon serves in melee too. */
  kind: z.enum(["melee", "thrown", "ranged"]).default("melee"),
  weight: z.enum(["light", "medium", "heavy"]).default("medium"),
  improvised: flag,
  /** Part of the body, so it is always to hand and cannot be dropped. */
  natural: z.boolean().optional(),
  longReach: flag,
  twoHanded: flag,
  /** Short enough to use in a grapple. */
  short: flag,
  /** Can be rested on the ground by a prone shooter. */
  braced: flag,
  /** What it brings to its own attacks, such as poison on a hit. */
  features: featuresSchema.optional(),
});
export type Weapon = z.output<typeof commonWeaponSchema>;

/** What a weapon can be made of, or coated with, to get past a resistance. */
export const METALS = ["silver", "adamantine"] as const;

export function resistanceSchemaFor(types: readonly string[]) {
  return z.object({
    effect: z.enum(["resistant", "vulnerable", "immune"]),
    type: z.enum(types),
    location: z.enum(["anywhere", ...LOCATIONS]).default("anywhere"),
    /** Spells and magic weapons get past it. */
    unlessMagical: z.boolean().optional(),
    unlessMadeOf: z.enum(["", ...METALS]).optional(),
  });
}
export type Resistance = z.output<ReturnType<typeof resistanceSchemaFor>>;

const injurySchema = z.object({ name: text, penalty: modifier, halfSpeed: flag });
export type Injury = z.output<typeof injurySchema>;

export const commonSheetSchema = z.object({
  maxHp: within(BOUNDS.maxHp).default(10),
  /** Absent while unhurt, so that a new maximum takes the HP with it. A wound outlasts a maximum set below it. */
  hp: within(BOUNDS.hp).optional(),
  /** How far the maximum is lowered for now. */
  maxHpLost: within(BOUNDS.hp).default(0),
  dead: flag,
  speed: feet.default(30),
  shield: flag,
  injuries: listOf(injurySchema),
});

/** What the rules know of a sheet on any base. */
export type MartialSheet = z.output<typeof commonSheetSchema> & {
  weapons: Weapon[];
  /** The types that the armor turns into bludgeoning. */
  armorBlunts: string[];
  resistances: Resistance[];
};

type Health = Pick<MartialSheet, "hp" | "maxHp" | "maxHpLost" | "dead">;

/** The dead have no HP, and someone whose maximum is lowered is not unhurt. */
export function withSoundHp<Sheet extends Health>(sheet: Sheet): Sheet {
  if (sheet.dead) return { ...sheet, hp: 0 };
  return sheet.maxHpLost > 0 ? { ...sheet, hp: sheet.hp ?? maxHpOf(sheet) } : sheet;
}

/** The maximum as it stands, which every threshold uses. */
export function maxHpOf({ maxHp, maxHpLost }: Health): number {
  return Math.max(1, maxHp - maxHpLost);
}

export function hpOf(sheet: Health): number {
  return Math.min(sheet.hp ?? sheet.maxHp, maxHpOf(sheet));
}

export function setHp(sheet: Health, hp: number): void {
  sheet.hp = Math.max(0, Math.min(hp, maxHpOf(sheet)));
  if (sheet.hp === sheet.maxHp) delete sheet.hp;
}

export function half(amount: number): number {
  return Math.floor(amount / 2);
}

/** A combatant can be passed wherever one of these is wanted. */
export interface SheetOwner {
  character: Character;
}

export function sheetOf({ character }: SheetOwner): MartialSheet {
  // Every sheet passes its base's schema on its way into the campaign.
  return character.sheet as MartialSheet;
}

export function editSheet(play: Play, owner: SheetOwner, edit: (sheet: MartialSheet) => void): void {
  play.update("characters", owner.character.id, (character) => edit(sheetOf({ character })));
}

/** For an edit of the sheet's own fields alone, such as its HP, which is spared the cost of a draft. */
export function editTopOfSheet(play: Play, owner: SheetOwner, edit: (sheet: MartialSheet) => void): void {
  const character = rowOf(play.state, "characters", owner.character.id);
  const sheet = { ...sheetOf({ character }) };
  edit(sheet);
  play.put("characters", [{ ...character, sheet }]);
}

export function editEverySheet(play: Play, edit: (sheet: MartialSheet) => void): void {
  for (const character of play.state.characters.values()) editSheet(play, { character }, edit);
}
