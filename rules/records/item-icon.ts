import type { Item } from "./item";

const ICONS: [RegExp, string][] = [
  [/crossbow/i, "crossbow"],
  [/bow/i, "pocket-bow"],
  [/sling/i, "sling"],
  [/halberd|glaive|poleaxe|scythe/i, "halberd"],
  [/axe|hatchet|pick/i, "battle-axe"],
  [/spear|javelin|pike|lance|trident|dart/i, "thrown-spear"],
  [/dagger|knife|sickle/i, "plain-dagger"],
  [/hammer|maul/i, "warhammer"],
  [/mace|flail|morning/i, "flanged-mace"],
  [/club|cudgel/i, "wood-club"],
  [/staff|wand/i, "wizard-staff"],
];

/** Its own, or else the weapon that its name suggests. */
export function iconOf({ name, icon }: Item): string {
  return icon ?? ICONS.find(([pattern]) => pattern.test(name))?.[1] ?? "broadsword";
}
