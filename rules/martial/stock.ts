import { FOES } from "../../assets/martial/foes";
import { HEROES } from "../../assets/martial/heroes";
import { SPELLS } from "../../assets/martial/spells";
import { WEAPONS } from "../../assets/martial/weapons";
import { type Profile, profile } from "../engine/records/character";
import { lazy } from "../geometry/lazy";
import { type SheetInput, sheetSchema, spellSchema, weaponSchema } from "./sheet";

export const stockWeapons = Object.values(WEAPONS).map((weapon) => weaponSchema.parse(weapon));
export const stockSpells = Object.values(SPELLS).map((spell) => spellSchema.parse(spell));

export type StockCharacter = Partial<Omit<Profile, "sheet" | "portrait">> & {
  name: string;
  icon: string;
  sheet: SheetInput;
};

function profileFrom({ icon, sheet, ...rest }: StockCharacter): Profile {
  return profile({ ...rest, portrait: { icon }, sheet: sheetSchema.parse(sheet) });
}

export const stockFoes = lazy(() => FOES.map(profileFrom));

/** A ready party: a fighter, a scout, an archer and a caster, in that order. */
export const heroes = lazy(() => HEROES.map(profileFrom));
