import { getOrCreate } from "../../../basics/get-or-create";
import type { Character } from "../../../records/character";
import { isDropped } from "../../../supplements/gear/weapons-in-hand";
import { sheetOf, type Weapon, weaponSchema } from "../sheet/sheet";
import type { DynamicRule } from "./rule";

export const FIST = weaponSchema.parse({
  name: "Fist",
  group: "brawling",
  damage: "1d4",
  type: "bludgeoning",
  traits: ["agile", "finesse", "unarmed"],
});

export function isUnarmed({ traits }: Weapon): boolean {
  return traits.includes("unarmed");
}

const withFist = new WeakMap<Weapon[], readonly [Weapon, ...Weapon[]]>();

/** The weapons on the sheet, and a fist for whoever has no unarmed attack. */
export function weaponsOf(character: Pick<Character, "sheet">): readonly [Weapon, ...Weapon[]] {
  const { weapons } = sheetOf(character);
  return getOrCreate(withFist, weapons, () => {
    const [first = FIST, ...others] = weapons.some(isUnarmed) ? weapons : [...weapons, FIST];
    return [first, ...others] as const;
  });
}

export function weaponsAtHand(character: Character): Weapon[] {
  return weaponsOf(character).filter((weapon) => !isDropped(character, weapon));
}

/** The weapons on a sheet that can leave the hand. */
export function holdable(character: Character): Weapon[] {
  return sheetOf(character).weapons.filter((weapon) => !isUnarmed(weapon));
}

export const weapons: DynamicRule = {
  id: "weapons",
  title: "Weapons",
  group: "Actions",
  core: true,
  explanation:
    "Melee attacks use Strength and ranged attacks Agility; melee and thrown weapons add Strength to damage.",
  rulings: [
    "A finesse weapon attacks with Agility if that is higher. A propulsive weapon adds half of Strength to damage.",
    "A weapon with both reach and range is thrown at whatever it cannot reach.",
    "Anyone without an unarmed attack has a fist: 1d4, agile and finesse. Unarmed attacks cannot be dropped.",
  ],
};
