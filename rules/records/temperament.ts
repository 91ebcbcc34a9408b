import { z } from "zod";

export const SKILLS = ["careless", "steady", "sharp"] as const;
export type Skill = (typeof SKILLS)[number];

/** How the automatic player plays a token. */
export const temperamentSchema = z.object({
  /** Without it, the skill of its side. */
  skill: z.enum(SKILLS).optional(),
  holdsGround: z.boolean().optional(),
  /** Without it, it fights to the end. */
  whenLosing: z.enum(["flees", "yields"]).optional(),
  finishesFallen: z.boolean().optional(),
});
export type Temperament = z.infer<typeof temperamentSchema>;
