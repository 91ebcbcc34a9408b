import { z } from "zod";
import { parseDice } from "../engine/play/dice";
import type { Play } from "../engine/play/play";
import type { Character } from "../engine/records/character";

export const STATS = ["strength", "agility", "constitution", "willpower", "brawling"] as const;
export type Stat = (typeof STATS)[number];

export const DAMAGE_TYPES = ["cutting", "piercing", "bludgeoning"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const LOCATIONS = ["body", "arm", "leg", "hand", "foot", "head"] as const;
export type BodyPart = (typeof LOCATIONS)[number];

/** The bounds that the schema, the editor and the roster share. */
export const BOUNDS = {
  hp: { min: 0, max: 999 },
  maxHp: { min: 1, max: 999 },
  modifier: { min: -20, max: 20 },
  defense: { min: 0, max: 99 },
  feet: { min: 0, max: 5_000 },
};

export const LONGEST_LIST = 200;

const within = ({ min, max }: { min: number; max: number }) => z.int().min(min).max(max);
const modifier = within(BOUNDS.modifier).default(0);
const feet = within(BOUNDS.feet);
const flag = z.boolean().default(false);
const text = z.string().max(500);
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).max(LONGEST_LIST).default([]);

/** Where each range band ends. */
const rangeSchema = z.object({ short: feet, medium: feet, long: feet });

export const weaponSchema = z.object({
  name: text,
  /** A thrown weapon serves in melee too. */
  kind: z.enum(["melee", "thrown", "ranged"]).default("melee"),
  weight: z.enum(["light", "medium", "heavy"]).default("medium"),
  improvised: flag,
  attackBonus: modifier,
  damageBonus: modifier,
  damageTypes: listOf(z.enum(DAMAGE_TYPES)),
  range: rangeSchema.default({ short: 10, medium: 20, long: 40 }),
  longReach: flag,
  twoHanded: flag,
  /** Short enough to use in a grapple. */
  short: flag,
  /** Can be rested on the ground by a prone shooter. */
  braced: flag,
});
export type Weapon = z.output<typeof weaponSchema>;

export const spellSchema = z.object({
  name: text,
  effect: z.enum(["attack", "heal"]).default("attack"),
  dice: text.refine(parseDice, "Write dice like 1d6 or 2d6+1.").default("1d6"),
  attackBonus: modifier,
  range: rangeSchema.default({ short: 30, medium: 60, long: 120 }),
});
export type Spell = z.output<typeof spellSchema>;

const resistanceSchema = z.object({
  effect: z.enum(["resistant", "vulnerable"]),
  type: z.enum(DAMAGE_TYPES),
  location: z.enum(["anywhere", ...LOCATIONS]).default("anywhere"),
});

const injurySchema = z.object({ name: text, penalty: modifier, halfSpeed: flag });
export type Injury = z.output<typeof injurySchema>;

const fieldsSchema = z.object({
  maxHp: within(BOUNDS.maxHp).default(10),
  /** Absent while unhurt, so that a new maximum takes the HP with it. */
  hp: within(BOUNDS.hp).optional(),
  /** How far the maximum is lowered for now. */
  maxHpLost: within(BOUNDS.hp).default(0),
  dead: flag,
  strength: modifier,
  agility: modifier,
  constitution: modifier,
  willpower: modifier,
  brawling: modifier,
  speed: feet.default(30),
  armor: z.enum(["none", "light", "heavy"]).default("none"),
  /** The types that the armor turns into bludgeoning. */
  armorBlunts: listOf(z.enum(["cutting", "piercing"])),
  shield: flag,
  /** Stands in for the worked-out Defense. */
  defense: within(BOUNDS.defense).optional(),
  weapons: listOf(weaponSchema),
  spells: listOf(spellSchema),
  resistances: listOf(resistanceSchema),
  injuries: listOf(injurySchema),
});
export type MartialSheet = z.output<typeof fieldsSchema>;
export type SheetInput = z.input<typeof fieldsSchema>;

export const sheetSchema = fieldsSchema.overwrite((sheet) => {
  const tidy = { ...sheet, maxHpLost: Math.min(sheet.maxHpLost, sheet.maxHp - 1) };
  setHp(tidy, sheet.dead ? 0 : hpOf(sheet));
  return tidy;
});

/** The maximum as it stands, which every threshold uses. */
export function maxHpOf({ maxHp, maxHpLost }: MartialSheet): number {
  return Math.max(1, maxHp - maxHpLost);
}

export function hpOf(sheet: MartialSheet): number {
  return sheet.hp ?? maxHpOf(sheet);
}

export function setHp(sheet: MartialSheet, hp: number): void {
  sheet.hp = Math.max(0, Math.min(hp, maxHpOf(sheet)));
  if (sheet.hp === sheet.maxHp) delete sheet.hp;
}

export function half(amount: number): number {
  return Math.floor(amount / 2);
}

/** A combatant will do. */
export interface SheetOwner {
  character: Character;
}

export function sheetOf({ character }: SheetOwner): MartialSheet {
  // Every sheet passes `sheetSchema` on its way into the campaign.
  return character.sheet as MartialSheet;
}

export function editSheet(play: Play, owner: SheetOwner, edit: (sheet: MartialSheet) => void): void {
  play.update("characters", owner.character.id, (character) => edit(sheetOf({ character })));
}

export function editEverySheet(play: Play, edit: (sheet: MartialSheet) => void): void {
  for (const character of play.state.characters.values()) editSheet(play, { character }, edit);
}
