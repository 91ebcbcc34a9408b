import type { z } from "zod";
import type { spellSchema } from "../../rules/martial/sheet";

/** Every figure here is Riposte's own. */
export const SPELLS = {
  emberBolt: { name: "Ember bolt", dice: "1d6" },
  witherTouch: { name: "Withering touch", dice: "2d6", range: { short: 5, medium: 5, long: 5 } },
  stormLance: { name: "Storm lance", dice: "1d6+2", attackBonus: -1 },
  knitFlesh: { name: "Knit flesh", effect: "heal", dice: "1d6", range: { short: 5, medium: 5, long: 5 } },
  soothingWord: {
    name: "Soothing word",
    effect: "heal",
    dice: "1d3",
    range: { short: 30, medium: 30, long: 30 },
  },
} satisfies Record<string, z.input<typeof spellSchema>>;
