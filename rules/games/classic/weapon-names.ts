// What a weapon's name says about it, where a stat block or a roster says no more.
import stock from "../../../assets/classic/library/weapons.json" with { type: "json" };
import { type ClassicWeapon, weaponSchema } from "./sheet";

const NATURAL =
  /\b(?:bite|claw|slam|tail|tentacle|gore|hoo[fv]|beak|talon|sting|horn|ram|tusk|fist|pincer|pseudopod|touch|rend|constrict|unarmed|tendril|stomp|drain|beard|rake|fang|wing|peck|butt|hug|kick)/i;
const HANDLING: [RegExp, Partial<ClassicWeapon>][] = [
  [NATURAL, { natural: true }],
  [
    /dagger|knife|shortsword|short sword|handaxe|sickle|dart|sling|hand crossbow|light hammer/i,
    { weight: "light", short: true },
  ],
  [
    /great|maul|halberd|glaive|pike|two-handed|pole ?arm|heavy crossbow/i,
    { weight: "heavy", twoHanded: true },
  ],
  [/(?:long|short) ?bow|light crossbow/i, { twoHanded: true }],
  [/(?:heavy|light) crossbow/i, { braced: true }],
  [/spear|pike|halberd|glaive|lance|trident|pole ?arm/i, { longReach: true }],
];

/** What Martial Realism asks of a weapon, and no stat block prints. */
export function handlingOf(name: string): Partial<ClassicWeapon> {
  return Object.assign(
    {},
    ...HANDLING.filter(([pattern]) => pattern.test(name)).map(([, handling]) => handling),
  );
}

const TYPES: [RegExp, "slashing" | "piercing" | "bludgeoning"][] = [
  [/bite|spear|bow|dagger|sting|horn|gore|beak|tusk|fang|lance|pike|javelin|dart|spike|knife/i, "piercing"],
  [/claw|sword|axe|scimitar|talon|halberd|weapon/i, "slashing"],
  [/slam|fist|tail|hoo[fv]|club|staff|hammer|rock|boulder|unarmed|punch|kick/i, "bludgeoning"],
];
const MISSILE =
  /(?<!el)bows?\b|\b(?:sling|dart|rock|boulder|thrown|spikes|arrow|blowgun|bolt|ray|pistol|musket|rifle|ranged)s?\b/i;
/** Riposte's own, for a missile that is not in stock. */
const MISSILE_RANGE = { normal: 60, long: 180 };

/** The stock weapon in "Long bow", "+1 longbow" or "Heavy crossbow". */
export function stockWeaponIn(name: string): ClassicWeapon | undefined {
  const holds = (word: string) => new RegExp(`\\b${[...word].join("[ -]?")}s?\\b`, "i").test(name);
  const [found] = stock
    .filter((weapon) => weapon.name.split(/\W+/).every(holds))
    .sort((a, b) => b.name.length - a.name.length);
  return found && weaponSchema.parse(found);
}

const HELD =
  /sword|blade|sab(?:er|re)|cutlass|axe|cleaver|scythe|knife|spear|harpoon|fork|hammer|club|cudgel|staff|chain|shield|weapon|\b(?:rod|wand|bow|rock|boulder)s?\b|\+\d/i;

/**
 * Whether a creature's attack is no thing that it holds, and so cannot be dropped, heated or rusted. Under a name that
 * says neither, people and giants are taken to hold a weapon unless it is a spell's attack, and all others are not.
 */
export function isOwnBody(name: string, creatureKind: string, isMagical = false): boolean {
  if (NATURAL.test(name)) return true;
  if (stockWeaponIn(name) || HELD.test(name)) return false;
  return isMagical || !/^$|humanoid|giant/i.test(creatureKind);
}

/** How it is aimed and what damage it does: as the stock weapon, or else as far as its name tells. */
export function usualWeapon(name: string): Partial<ClassicWeapon> {
  const known = stockWeaponIn(name);
  if (known)
    return { kind: known.kind, reach: known.reach, range: known.range, damageTypes: known.damageTypes };
  const type = TYPES.find(([pattern]) => pattern.test(name))?.[1];
  return {
    ...(MISSILE.test(name) && { kind: "ranged", range: MISSILE_RANGE }),
    ...(type && { damageTypes: [type] }),
  };
}
