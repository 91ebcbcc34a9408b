// Awarded things that count in a fight.

import itemData from "../../../assets/classic/library/items.json" with { type: "json" };
import { lazy } from "../../basics/lazy";
import { capitalised } from "../../basics/words";
import type { Loot } from "../../engine/core/game";
import { describeDice } from "../../engine/dice/dice";
import { parseDice } from "../../engine/dice/formula";
import type { Character } from "../../records/character";
import { type Feature, featuresSchema } from "../../records/features/feature";
import { loadedSpell } from "./creatures";
import { experienceAt } from "./experience";
import { type ClassicWeapon, classicSheetOf, ownSheet } from "./sheet";
import { stockWeaponIn } from "./weapon-names";
import { OFF_HAND, plusIn, wielded } from "./wielding";

/** What a bare "+1 sword" is, for a hero who has none. */
const USUAL_OF_A_KIND = {
  sword: "Longsword",
  axe: "Battleaxe",
  crossbow: "Light crossbow",
  bow: "Longbow",
  hammer: "Warhammer",
  staff: "Quarterstaff",
};

function weaponNameIn(thing: string, own: ClassicWeapon[]): string | undefined {
  const stock = stockWeaponIn(thing);
  const plus = plusIn(thing);
  if (stock)
    return plus > 0 || stock.name.toLowerCase() === thing.toLowerCase() ? capitalised(thing) : undefined;
  const [kind, usual] =
    Object.entries(USUAL_OF_A_KIND).find(([word]) => new RegExp(`\\b${word}\\b`, "i").test(thing)) ?? [];
  if (!kind || plus === 0) return undefined;
  const like = own.map(({ name }) => stockWeaponIn(name)?.name).find((name) => name?.endsWith(kind));
  return `+${plus} ${like ?? usual}`;
}

/** Typed totals may hold more than the sheet explains, so a weapon like one that the hero has starts from that. */
function likeOwn(name: string, own: ClassicWeapon[]): ClassicWeapon | undefined {
  const isLike = (each: ClassicWeapon) =>
    stockWeaponIn(each.name)?.name === stockWeaponIn(name)?.name && !each.name.endsWith(OFF_HAND);
  const like = own.find(isLike);
  const damage = like && parseDice(like.damage);
  if (!like || !damage) return undefined;
  const gain = plusIn(name) - plusIn(like.name);
  const attackBonus = like.attackBonus + gain;
  return {
    ...like,
    name,
    attackBonus,
    damage: describeDice(damage, damage.bonus + gain),
    magical: plusIn(name) > 0,
  };
}

function withWeapon(hero: Character, thing: string): Character | undefined {
  const sheet = classicSheetOf({ character: hero });
  const { weapons, build } = sheet;
  const name = weaponNameIn(thing, weapons);
  if (!name || weapons.some((each) => each.name.toLowerCase() === name.toLowerCase())) return undefined;
  const weapon = likeOwn(name, weapons) ?? wielded(name, sheet, hero.features);
  if (!weapon) return undefined;
  // The first weapon that reaches is the one that the card proposes.
  const isBest =
    weapons.every(({ attackBonus }) => attackBonus < weapon.attackBonus) ||
    (weapon.magical && likeOwn(name, weapons));
  const found = build && { build: { ...build, found: [...build.found, name] } };
  return {
    ...hero,
    sheet: { ...sheet, ...found, weapons: isBest ? [weapon, ...weapons] : [...weapons, weapon] },
  };
}

/** A magic shield, or a magic suit of the kind that the hero wears, in place of any weaker one. */
function withArmor(hero: Character, thing: string): Character | undefined {
  const what = thing
    .toLowerCase()
    .replace(/\+\s?\d|[(),]/g, "")
    .trim();
  const isWorn =
    what === "shield"
      ? classicSheetOf({ character: hero }).shield
      : /armou?r|mail|plate|leather|shirt/.test(what) &&
        (/^armou?r$/.test(what) || hero.gear.toLowerCase().includes(what));
  const name = what === "shield" ? "Magic shield" : "Magic armor";
  const [had] = hero.features.find((each) => each.name === name)?.passives ?? [];
  if (!isWorn || plusIn(thing) <= (had?.kind === "bonus" ? Number(had.amount) : 0)) return undefined;
  const bonus: Feature = {
    name,
    kind: "item",
    passives: [{ kind: "bonus", to: ["defense"], amount: String(plusIn(thing)) }],
  };
  return { ...hero, features: [...hero.features.filter((each) => each.name !== name), bonus] };
}

/** By the 2024 rules a potion takes only the bonus action. */
export function inEdition(item: Feature, edition?: string): Feature {
  const { name, activity } = item;
  const isQuick = edition === "2024" && activity && name.startsWith("Potion");
  return isQuick ? { ...item, activity: { ...activity, cost: "bonus" } } : item;
}

const stockItems = lazy(() => featuresSchema.parse(itemData));

export const loot: Loot = {
  leastExperience: (hero) => experienceAt(ownSheet(hero.sheet).level),
  items: (hero) => stockItems().map((item) => inEdition(item, hero && ownSheet(hero.sheet).edition)),
  spell: (hero, name) => loadedSpell(name, ownSheet(hero.sheet).edition),
  equip: (hero, thing) => withWeapon(hero, thing) ?? withArmor(hero, thing),
};
