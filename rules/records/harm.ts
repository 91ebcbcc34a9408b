import { z } from "zod";
import { idSchema } from "./shapes";

/** `rolled` is what it came to before the victim's defenses, where they changed it. */
const portionSchema = z.object({ type: z.string(), amount: z.int(), rolled: z.int().optional() });
export type Portion = z.infer<typeof portionSchema>;

/** Damage that has been rolled. It is stored while a shared count plays out. */
export const harmSchema = z.object({
  /** One for each type. Damage of no type has an empty one. */
  portions: z.array(portionSchema),
  /** The token that dealt it. */
  source: idSchema.optional(),
  /** What features may ask about it: "melee", "magical". */
  tags: z.array(z.string()).optional(),
  /** How many rungs past a plain hit. */
  criticals: z.int().optional(),
  /** The part of the body that it lands on. */
  location: z.string().optional(),
  /** What the weapon’s die showed, if that was its highest face. */
  topFace: z.int().optional(),
  /** Two of its dice showed the same, where that matters. */
  hasPair: z.boolean().optional(),
  /** Struck on purpose at someone who was already down. */
  finishing: z.boolean().optional(),
  /** The critical's extra damage was given up for a roll on the injury table, which adds these dice. */
  traded: z.object({ deadly: z.string().optional() }).optional(),
});
export type Harm = z.infer<typeof harmSchema>;

export function amountOf({ portions }: Pick<Harm, "portions">): number {
  let total = 0;
  for (const { amount } of portions) total += amount;
  return total;
}

/** All that features may ask about it. */
export function tagsOfHarm({ tags = [], portions, criticals }: Harm): string[] {
  const types = portions.filter(({ amount }) => amount > 0).map(({ type }) => type);
  return [...tags, ...types, ...(criticals ? ["critical"] : [])];
}
