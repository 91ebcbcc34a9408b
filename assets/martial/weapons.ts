import type { z } from "zod";
import type { weaponSchema } from "../../rules/martial/sheet";

const BOW = { kind: "ranged", range: { short: 60, medium: 120, long: 240 }, twoHanded: true } as const;
const POLE = { weight: "heavy", longReach: true, twoHanded: true } as const;

/** Every figure here is Riposte's own. A thrown weapon has the sheet's standard range unless it says otherwise. */
export const WEAPONS = {
  dagger: {
    name: "Dagger",
    kind: "thrown",
    weight: "light",
    short: true,
    damageTypes: ["piercing", "cutting"],
  },
  club: { name: "Club", weight: "light", short: true, damageTypes: ["bludgeoning"] },
  shortsword: { name: "Shortsword", weight: "light", damageTypes: ["piercing", "cutting"] },
  handAxe: { name: "Hand axe", kind: "thrown", weight: "light", damageTypes: ["cutting"] },
  sword: { name: "Sword", damageTypes: ["cutting", "piercing", "bludgeoning"] },
  axe: { name: "Axe", damageTypes: ["cutting"] },
  mace: { name: "Mace", damageTypes: ["bludgeoning"] },
  warhammer: { name: "Warhammer", damageTypes: ["bludgeoning", "piercing"] },
  staff: { name: "Staff", twoHanded: true, damageTypes: ["bludgeoning"] },
  javelin: { name: "Javelin", kind: "thrown", damageTypes: ["piercing"] },
  spear: { name: "Spear", longReach: true, damageTypes: ["piercing"] },
  pike: { name: "Pike", ...POLE, damageTypes: ["piercing"] },
  halberd: { name: "Halberd", ...POLE, damageTypes: ["cutting", "piercing"] },
  greatsword: { name: "Greatsword", ...POLE, damageTypes: ["cutting", "piercing"] },
  greataxe: { name: "Greataxe", weight: "heavy", twoHanded: true, damageTypes: ["cutting"] },
  greatClub: { name: "Great club", weight: "heavy", twoHanded: true, damageTypes: ["bludgeoning"] },
  sling: {
    name: "Sling",
    kind: "ranged",
    weight: "light",
    range: { short: 30, medium: 60, long: 120 },
    damageTypes: ["bludgeoning"],
  },
  shortbow: { name: "Shortbow", ...BOW, weight: "light", damageTypes: ["piercing"] },
  bow: { name: "Bow", ...BOW, damageTypes: ["piercing"] },
  longbow: { name: "Longbow", ...BOW, weight: "heavy", damageTypes: ["piercing"] },
  crossbow: { name: "Crossbow", ...BOW, braced: true, damageTypes: ["piercing"] },
  rock: { name: "Rock", kind: "thrown", improvised: true, short: true, damageTypes: ["bludgeoning"] },
  bite: { name: "Bite", short: true, damageTypes: ["piercing"] },
  claws: { name: "Claws", short: true, damageTypes: ["cutting"] },
} satisfies Record<string, z.input<typeof weaponSchema>>;
