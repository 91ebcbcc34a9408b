import armorData from "../../../../../assets/classic/library/armor.json" with { type: "json" };
import { stockWeaponIn } from "../../weapon-names";
import { isSimple, OFF_HAND, WEAPON_NAMES } from "../../wielding";
import type { Chooser } from "./chooser";
import type { HeroClass, Race } from "./classes";

const MOST_WEAPONS = 3;
const NONE = { value: "none", label: "None" };
const AMMUNITION = [
  [/crossbow/, "20 bolts"],
  [/(long|short)bow/i, "20 arrows"],
] as const;

const suitOf = ({ mostDexterity = Infinity, strength = 0, ...suit }: (typeof armorData)[number]) => ({
  ...suit,
  mostDexterity,
  strength,
});
export type Suit = ReturnType<typeof suitOf>;

export interface Gear {
  armor: Suit;
  shield: boolean;
  weapons: string[];
  /** For the character's gear. */
  lines: string[];
}

function describeSuit({ ac, mostDexterity, strength }: Suit): string {
  const limit = mostDexterity === Infinity ? "" : `, at most ${mostDexterity}`;
  const dexterity = mostDexterity > 0 ? ` + Dexterity${limit}` : "";
  return `AC ${ac}${dexterity}${strength ? `, for Strength ${strength}` : ""}`;
}

function weaponOption(name: string) {
  const { damage, damageTypes = [], twoHanded, finesse } = stockWeaponIn(name) ?? {};
  const note = [`${damage} ${damageTypes[0]}`, twoHanded && "two hands", finesse && "finesse"].filter(
    Boolean,
  );
  return { value: name, label: name, note: note.join(", ") };
}

export function chooseGear(chooser: Chooser, heroClass: HeroClass, race: Race, level: number): Gear {
  const group = "Weapons and armor";
  const training = [...heroClass.trainedIn, ...race.trainedIn];
  const suits = armorData.map(suitOf).filter(({ weight }) => weight === "none" || training.includes(weight));
  const worn = chooser.pick({
    id: "armor",
    group,
    label: "Armor",
    options: suits.map((suit) => ({ value: suit.name, label: suit.name, note: describeSuit(suit) })),
    usual: Object.entries(heroClass.armor)
      .flatMap(([from, name]) => (Number(from) <= level ? name : []))
      .reverse(),
  });
  const armor =
    suits.find(({ name }) => name === worn) ?? suitOf({ name: "No armor", ac: 10, weight: "none" });

  const trained = WEAPON_NAMES.filter((name) =>
    [name, isSimple(name) ? "simple" : "martial"].some((each) => training.includes(each)),
  );
  const picked = Array.from({ length: MOST_WEAPONS }, (_, index) =>
    chooser.pick({
      id: `weapon-${index + 1}`,
      group,
      label: `Weapon ${index + 1}`,
      options: [NONE, ...trained.map(weaponOption)],
      usual: heroClass.weapons.slice(index, index + 1),
    }),
  );
  const held = [...new Set(picked)].filter((name) => name !== NONE.value);

  // A second weapon takes a light one to go with it, and a two-handed one leaves no hand for a shield.
  const isLight = (name: string) =>
    stockWeaponIn(name)?.weight === "light" && stockWeaponIn(name)?.kind !== "ranged";
  const fitsShield = training.includes("shield") && !stockWeaponIn(held[0] ?? "")?.twoHanded;
  const other = chooser.pick({
    id: "off-hand",
    group,
    label: "Other hand",
    options: [
      NONE,
      ...(fitsShield ? [{ value: "Shield", label: "Shield", note: "+2 AC" }] : []),
      ...(held.some(isLight) ? trained.filter(isLight).map(weaponOption) : []),
    ],
    usual: [heroClass.shield ? "Shield" : (heroClass.offHand ?? NONE.value)],
  });
  const shield = other === "Shield";
  const weapons = shield || other === NONE.value ? held : [...held, `${other}${OFF_HAND}`];
  const lines = [
    ...(armor.weight === "none" ? [] : [armor.name]),
    ...(shield ? ["Shield"] : []),
    ...AMMUNITION.flatMap(([pattern, line]) => (held.some((name) => pattern.test(name)) ? line : [])),
  ];
  return { armor, shield, weapons, lines };
}
