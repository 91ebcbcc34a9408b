import { z } from "zod";
import { AREA_SHAPES } from "../geometry";
import { CHANGE, conditionTermsSchema, DIFFICULTY, ROUNDS, termSchema, within } from "./condition-terms";
import { cellSchema } from "./shapes";

export const RANGE = { min: 0, max: 5_000 };
export const AREA_SIZE = { min: 5, max: 300 };
export const USES = { min: 0, max: 999 };
export const PUSH = { min: -100, max: 100 };
export const LIGHT_RADIUS = { min: 0, max: 300 };
export const MOST_SPECIALS = 200;

/** A hazard has no user: it befalls whoever it is chosen for, at any time. */
export const SPECIAL_KINDS = ["spell", "item", "ability", "stunt", "hazard"] as const;
export const COSTS = ["actions", "bonus", "free", "reaction"] as const;
const USE_LIMITS = ["unlimited", "daily", "total", "recharge"] as const;
const AIMS = ["self", "foe", "ally", ...AREA_SHAPES] as const;
const TESTS = ["none", "attack", "check", "contest", "save"] as const;
export const ZONE_LOOKS = ["fire", "smoke", "darkness", "rough", "light", "haze"] as const;
export type ZoneLook = (typeof ZONE_LOOKS)[number];

/** As the user sees it: a special works when it hits, or when its victim fails the save. A critical works too. */
export const OCCASIONS = ["works", "critical", "fails", "fumble", "always"] as const;

const occasion = z.object({
  when: z.enum(OCCASIONS).default("works"),
  on: z.enum(["target", "user"]).default("target"),
});

const amount = { dice: termSchema.min(1, "Write dice like 2d6 or 1d8+1."), type: termSchema.default("") };

export const outcomeSchema = z.discriminatedUnion("kind", [
  /** With `half`, whoever resists still takes half. */
  occasion.extend({ kind: z.literal("damage"), ...amount, half: z.boolean().default(false) }),
  occasion.extend({ kind: z.literal("healing"), ...amount }),
  occasion.extend({ kind: z.literal("condition"), ...conditionTermsSchema.shape }),
  /** Ends the condition of this name. */
  occasion.extend({ kind: z.literal("cure"), name: conditionTermsSchema.shape.name }),
  /** Less than 0 pulls. */
  occasion.extend({ kind: z.literal("push"), feet: within(PUSH).default(5) }),
  /** `restore` is restorative magic, which mends what HP does not measure. */
  occasion.extend({ kind: z.enum(["prone", "disarm", "restore"]) }),
  /** With `repeats`, the special's other outcomes befall whoever enters the zone or starts a turn in it. */
  occasion.extend({
    kind: z.literal("zone"),
    look: z.enum(ZONE_LOOKS).default("smoke"),
    rounds: within(ROUNDS).optional(),
    repeats: z.boolean().default(false),
  }),
  occasion.extend({
    kind: z.literal("light"),
    bright: within(LIGHT_RADIUS).default(20),
    dim: within(LIGHT_RADIUS).default(40),
  }),
]);
export type SpecialOutcome = z.infer<typeof outcomeSchema>;

/** A spell, a potion, a breath, a trap, a lasting zone or a stunt. It is flat, so that one form can edit it. */
export const specialSchema = z.object({
  name: termSchema.min(1, "A name is needed."),
  kind: z.enum(SPECIAL_KINDS).default("ability"),
  /** What the engine does not play, for the GM to run. */
  note: z.string().max(2_000).default(""),

  cost: z.enum(COSTS).default("actions"),
  actions: z.int().min(1).max(3).default(1),

  uses: z.enum(USE_LIMITS).default("unlimited"),
  /** How many a day, or how many are left in all. */
  count: within(USES).default(1),
  /** The least face of a d6 on which it comes back. */
  rechargeOn: z.int().min(2).max(6).default(5),
  /** It can be tried on a creature once between fights. */
  once: z.boolean().default(false),

  aim: z.enum(AIMS).default("foe"),
  /** Feet to the creature, or to the middle of a burst. */
  range: within(RANGE).default(5),
  /** Where an attack's nearer range bands end, if not at a quarter and a half of its range. */
  shortRange: within(RANGE).optional(),
  mediumRange: within(RANGE).optional(),
  /** An area's radius or length in feet. */
  size: within(AREA_SIZE).default(15),

  test: z.enum(TESTS).default("none"),
  /** The user's stat, which rolls, or which sets the difficulty of a save. Empty is the game's usual one. */
  stat: termSchema.default(""),
  bonus: within(CHANGE).default(0),
  /** An attack's whole bonus, in place of the stat's. */
  total: z.int().min(-20).max(199).optional(),
  /** The victim's stat in a contest, or its save. */
  against: termSchema.default(""),
  difficulty: within(DIFFICULTY).optional(),

  outcomes: z.array(outcomeSchema).max(12).default([]),
});
export type Special = z.infer<typeof specialSchema>;
export type SpecialInput = z.input<typeof specialSchema>;

export const specialsSchema = z.array(specialSchema).max(MOST_SPECIALS).default([]);

export function isArea(special: Special): special is Special & { aim: (typeof AREA_SHAPES)[number] } {
  return AREA_SHAPES.some((shape) => shape === special.aim);
}

/** Where an area's template lies: its home cell, on squares a corner of it, and the way that it points. */
export const placementSchema = z.object({
  at: cellSchema,
  corner: cellSchema.optional(),
  direction: cellSchema.optional(),
  /** Feet above the ground, for a burst at a flier. */
  height: z.int().min(0).max(500).optional(),
});
