import { dice } from "../../engine/play/dice";
import { asImprovised, plainDamage } from "../damage";
import { ARMS_LENGTH, bandsOf, type Means } from "../means";
import type { MartialRule } from "../rule";
import type { MartialSheet, Weapon } from "../sheet";

const IN_HAND = { stat: "strength", attackBonus: 0, reach: ARMS_LENGTH } as const;

function usesOf(weapon: Weapon, index: number, { strength }: MartialSheet): Means[] {
  const { kind, attackBonus, damageTypes } = weapon;
  const name = weapon.name.trim() || "Weapon";
  const proper = plainDamage(dice(1, 6), weapon.damageBonus + (kind === "ranged" ? 0 : strength));
  const damage = weapon.improvised ? asImprovised(proper) : proper;
  const phrase = `the ${name.toLowerCase()}`;
  const common = { id: `weapon-${index}`, name, phrase, attackBonus, damage, damageTypes, weapon };
  const inHand: Means = { ...IN_HAND, ...common, kind: "melee", bands: [] };
  const shot: Means = { ...common, kind: "shot", stat: "agility", reach: 0, bands: bandsOf(weapon.range) };
  const thrown: Means = { ...shot, id: `thrown-${index}`, name: `${name}, thrown`, kind: "thrown" };
  return { melee: [inHand], thrown: [inHand, thrown], ranged: [shot] }[kind];
}

function alwaysToHand({ strength }: MartialSheet): Means[] {
  const fists: Means = {
    ...IN_HAND,
    id: "unarmed",
    name: "Bare hands",
    phrase: "bare hands",
    kind: "unarmed",
    stat: "brawling",
    damage: plainDamage(dice(0, 6), 1 + strength),
    damageTypes: ["bludgeoning"],
    bands: [],
  };
  const whatever: Means = {
    ...fists,
    ...IN_HAND,
    id: "improvised",
    name: "Improvised",
    phrase: "an improvised weapon",
    kind: "melee",
    damage: asImprovised({ ...fists.damage, bonus: strength }),
  };
  return [fists, whatever];
}

export const weaponDamage: MartialRule = {
  id: "weapon-damage",
  title: "Weapon damage",
  group: "Core",
  core: true,
  explanation: "A weapon does 1d6 plus its wielder’s modifier.",
  rulings: ["Bare hands do 1 + Strength. An improvised weapon does 1d3 plus the modifier."],
  ours: "Strength adds to melee and thrown damage, but not to shots. A hit does at least 1 before resistance.",
  means: (sheet) => [
    ...sheet.weapons.flatMap((weapon, index) => usesOf(weapon, index, sheet)),
    ...alwaysToHand(sheet),
  ],
};
