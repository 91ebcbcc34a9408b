import { z } from "zod";
import { requirementsSchema } from "./requirements";
import { amountSchema, CHANGE, FEET, flagSchema, termSchema, termsSchema, within } from "./terms";

/** "attacked" is others' rolls to hit the bearer, and "difficulty" that of saves against its features. */
export const ROLLS = [
  "attack",
  "attacked",
  "defense",
  "damage",
  "save",
  "check",
  "initiative",
  "death-save",
  "difficulty",
] as const;
export type RollName = (typeof ROLLS)[number];

/** The speeds other than walking. */
export const GAITS = ["fly", "swim", "climb", "burrow"] as const;
export type Gait = (typeof GAITS)[number];

/** Ranges in feet. "see-invisible" is ordinary sight that invisibility does not fool, and "devil-sight" sees in any darkness. */
export const SENSES = [
  "darkvision",
  "blindsight",
  "tremorsense",
  "truesight",
  "see-invisible",
  "devil-sight",
] as const;
export type Sense = (typeof SENSES)[number];

/**
 * Those of one Strike, in a game of several actions: its reach, its range increments past the first, how many attacks
 * it counts as, the feet of movement that follow it, and the DC of the flat check that comes before it.
 */
const STRIKE_FIGURES = ["reach", "increments", "counts-as", "follow-up", "flat-check"] as const;

/**
 * "speed" is every speed, and "walk" only that on foot. "attacks" is how many one action holds.
 * In a gait's amount, "speed" is the walking speed.
 */
export const FIGURES = [
  "speed",
  "walk",
  "actions",
  "attacks",
  "defense",
  ...GAITS,
  ...SENSES,
  ...STRIKE_FIGURES,
] as const;
export type FigureName = (typeof FIGURES)[number];

/** "evasion" takes nothing on a save that would halve the damage, and half on a failure. */
export const KNACKS = [
  "evasion",
  "lingers",
  "magic-weapons",
  "no-reaction-attacks",
  "best-healing",
  "out-of-reach",
  "arcs",
  "sweeps",
  "runs-through",
  "follows-a-miss",
  "hover",
  "through-creatures",
  "shares-space",
  "through-larger",
  "through-walls",
  "squeezes-freely",
  "sure-footed",
  "sure-footed-in-nature",
  "unslowed",
  "absent",
  "drags-freely",
  "elusive",
  "second-turn",
] as const;
export type Knack = (typeof KNACKS)[number];

/** The ways in which one feature changes its bearer's others, as metamagic does a spell. */
const RESHAPINGS = [
  "bonus-action",
  "second-target",
  "higher-targets",
  "longer-range",
  "longer-lasting",
  "spares-friends",
  "guards-friends",
  "worse-save",
  "worse-saves",
  "low-dice-again",
  "other-element",
  "unnoticed",
  "half-on-save",
  "half-on-miss",
  "most-damage",
  "most-healing",
  "more-healing",
] as const;
export type Reshaping = (typeof RESHAPINGS)[number];

export const RESISTANCE_EFFECTS = ["resistant", "vulnerable", "immune"] as const;
export type ResistanceEffect = (typeof RESISTANCE_EFFECTS)[number];

/** Whom something reaches, round its bearer. "friends" takes in the bearer, and "anyone" does not. */
export const nearbySchema = z.strictObject({
  whom: z.enum(["friends", "foes", "anyone"]),
  feet: within(FEET),
});
export type Nearby = z.infer<typeof nearbySchema>;

const passive = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({
    kind: z.literal(kind),
    when: requirementsSchema.optional(),
    /** It works on these, while the bearer can act or else `whileConscious`, as if it were their own. */
    aura: nearbySchema.extend({ whileConscious: flagSchema, othersOnly: flagSchema }).optional(),
    ...shape,
  });

const rolls = { to: z.array(z.enum(ROLLS)).min(1).max(ROLLS.length) };

/** A standing change. Those of one name count once, however many times they are borne. */
export const passiveSchema = z.discriminatedUnion("kind", [
  /** `stacking` is for games in which like bonuses do not add. Damage without a `type` is of the weapon's. */
  passive("bonus", {
    ...rolls,
    amount: amountSchema,
    stacking: termSchema.optional(),
    type: termSchema.optional(),
    /** Of a feature's several rolls of damage, only the first has it. */
    once: flagSchema,
  }),
  passive("advantage", rolls),
  passive("disadvantage", rolls),
  /** The roll fails whatever the dice show. */
  passive("fails", rolls),
  /** A hit is critical, or one increment more so. */
  passive("critical", {
    to: z
      .array(z.enum(["attack", "attacked"]))
      .min(1)
      .max(2),
  }),
  /** The least natural roll that is a critical hit. */
  passive("critical-range", { from: z.int().min(2).max(20) }),
  /** More or fewer of the weapon's own dice, which a critical does not double. */
  passive("weapon-dice", {
    count: within(CHANGE),
    sides: z.int().min(2).max(20).optional(),
    /** A die that shows this or less is rolled once more. */
    rerollUpTo: z.int().min(1).max(19).optional(),
    /** A die that shows less counts as this. */
    leastFace: z.int().min(2).max(20).optional(),
    /** They are all rolled twice, and the better total counts. */
    twice: flagSchema,
  }),
  passive("deals", { share: z.enum(["half", "none"]) }),
  /** `least` comes first, then `add`, then `times`, then `most`. */
  passive("figure", {
    figure: z.enum(FIGURES),
    least: amountSchema.optional(),
    add: amountSchema.optional(),
    /** Of what is added or taken away under one type, only the most counts. */
    stacking: termSchema.optional(),
    /** What is taken away leaves at least so much. */
    leaves: within(FEET).optional(),
    times: z.number().min(0).max(10).optional(),
    most: amountSchema.optional(),
  }),
  /** Without `types`, to all damage. */
  passive("resistance", { effect: z.enum(RESISTANCE_EFFECTS), types: termsSchema.optional() }),
  passive("immunity", { conditions: termsSchema }),
  /** "turn", "action", "bonus", "reaction", "movement", "healing", "spell", "attack", "harm" (a feature aimed at a foe),
   * "walking" (moving of its own will), "approach" (in a condition, going nearer to its source), "transform", or the id of an action. */
  passive("prevents", { what: termsSchema }),
  /** "resistance", or the id of a modifier on the card, such as "cover". */
  passive("ignores", { what: termsSchema }),
  /** These actions take only the bonus action: "dash", "hide" and the like. With `free` one takes nothing, and uses up its condition. */
  passive("bonus-action", { actions: termsSchema, free: flagSchema }),
  /**
   * `when` picks the features. `amount` is the healing added, the feet added in place of doubling a range, or the
   * most friends or dice. One that is `offered` is ticked on the card and paid for, and "alone" bars others so marked.
   */
  passive("reshapes", {
    how: z.enum(RESHAPINGS),
    amount: amountSchema.optional(),
    offered: z.enum(["alone", "with-others"]).optional(),
  }),
  /** In a short rest, friends who spend hit dice regain `heals` more, and slots of so many levels come back. */
  passive("resting", { heals: amountSchema.optional(), slots: amountSchema.optional() }),
  passive("has", { knack: z.enum(KNACKS) }),
]);
export type Passive = z.infer<typeof passiveSchema>;
