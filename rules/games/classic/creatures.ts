import { RecentMemo } from "../../basics/recent-memo";
import type { Library } from "../../engine/core/library";
import type { Character, Profile } from "../../records/character";
import { sizeTagsOf } from "../../records/sizes";
import { classicSheetOf } from "./sheet";
import { stockFoes } from "./stock";

const METAL_ARMOR = /\b(chain (mail|shirt)|(ring|scale) mail|splint|\w*plate)\b/i;

const OTHER_ARMOR = /\b(leather|padded|hide) armou?r\b|\bstudded leather\b/i;

const NOT_OF_METAL = /club|staff|sling|bow|blowgun|\bnet\b|whip|rock|stone/i;

/** Each suit with its AC. One whose bearer has less is only carried. */
const HEAVY_ARMOR: [RegExp, number][] = [
  [/\bring ?mail\b/i, 14],
  [/\bchain ?mail\b/i, 16],
  [/\bsplint\b/i, 17],
  [/(?<!(half|breast)[ -])\bplate\b/i, 18],
];

const TYPED =
  /\b(beast|celestial|construct|dragon|elemental|fey|fiend|giant|monstrosity|ooze|plant|undead)\b/i;

let loaded: Library | undefined;

export async function loadLibrary(): Promise<Library> {
  loaded = (await import("./library")).library;
  return loaded;
}

export const stockCreatures = (): Profile[] => loaded?.foes() ?? stockFoes();

export const loadedSpell: Library["spellNamed"] = (name, edition) => loaded?.spellNamed(name, edition);

export function creatureNamed(wanted: string): Profile | undefined {
  return stockCreatures().find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
}

const knownTags = new RecentMemo<string[]>();

/** What features may ask about a creature: its size, type and name, its immunities, its armor and its arms. */
export function tagsOf(character: Character): string[] {
  const { id } = character;
  return knownTags.get(id, character) ?? knownTags.keep(listTags(character), id, character);
}

function listTags(character: Character): string[] {
  const { kind, challenge, conditionImmunities, shield, ac, weapons } = classicSheetOf({ character });
  const held = weapons.filter(({ natural }) => !natural);
  const isInHeavyArmor = HEAVY_ARMOR.some(
    ([suit, least]) => ac >= least + (shield ? 2 : 0) && suit.test(character.gear),
  );
  return [
    ...sizeTagsOf(character),
    ...(kind.toLowerCase().match(/\p{L}+/gu) ?? []),
    // A hero's sheet names a class, and no type.
    ...(!challenge && !TYPED.test(kind) ? ["humanoid"] : []),
    character.name.toLowerCase(),
    ...conditionImmunities.map((name) => `immune to ${name}`),
    ...(shield ? ["holding a shield"] : []),
    ...(METAL_ARMOR.test(character.gear) ? ["in metal armor", "in armor"] : []),
    ...(held.length > 0 ? ["armed"] : []),
    ...(held.some(({ name }) => !NOT_OF_METAL.test(name)) ? ["armed with metal"] : []),
    ...(isInHeavyArmor ? ["in heavy armor"] : []),
    ...(OTHER_ARMOR.test(character.gear) ? ["in armor"] : []),
  ];
}
