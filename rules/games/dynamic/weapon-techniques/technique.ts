import { z } from "zod";
import { CONDITIONS } from "../core/condition-list";
import { diceText, listOf, nameOf, oneOf, sameName, whole } from "../sheet/shapes";
import { DAMAGE_TYPES, GROUPS, SAVES } from "../terms";

export const TECHNIQUE_GROUPS = ["universal", ...GROUPS] as const;
export const TIERS = ["expert", "master"] as const;
export const RESISTED_BY = ["none", ...SAVES] as const;
export const AMOUNT = { min: -20, max: 20 };

export const COUNTED = [
  "accuracy",
  "dice",
  "damage",
  "criticals",
  "reach",
  "increments",
  "push",
  "pull",
  "swing",
  "step",
] as const;
export const SIMPLE = [
  "half-damage",
  "no-damage",
  "tiring",
  "exposed",
  "after-miss",
  "arc",
  "ignore-cover",
  "ignore-shield",
  "ignore-resistance",
  "sweep",
  "run-through",
] as const;

const amount = whole("An effect’s amount", AMOUNT);
const save = oneOf("An effect’s save", RESISTED_BY).default("none");

export const effectSchema = z.discriminatedUnion(
  "kind",
  [
    z.object({ kind: z.enum(COUNTED), amount }),
    z.object({ kind: z.enum(SIMPLE) }),
    z.object({ kind: z.literal("disarm"), save }),
    z.object({
      kind: z.literal("condition"),
      condition: oneOf("A condition", CONDITIONS),
      amount: whole("A condition’s value", { min: 1, max: AMOUNT.max }).default(1),
      save,
    }),
    z.object({ kind: z.literal("persistent"), dice: diceText, type: oneOf("A damage type", DAMAGE_TYPES) }),
  ],
  "That is not a kind of effect that Riposte can carry out.",
);
export type TechniqueEffect = z.infer<typeof effectSchema>;

const techniqueSchema = z.object({
  name: nameOf("Each technique"),
  group: oneOf("A technique’s group", TECHNIQUE_GROUPS),
  tier: oneOf("A technique’s tier", TIERS),
  effects: listOf("A technique’s effects", effectSchema, 12).min(1, "Each technique needs an effect."),
});
export type Technique = z.infer<typeof techniqueSchema>;

export const techniquesSchema = listOf("Techniques", techniqueSchema, 1_000).superRefine((all, context) => {
  for (const [index, { name }] of all.entries()) {
    if (all.findIndex((other) => sameName(other.name, name)) < index)
      context.addIssue({
        code: "custom",
        path: [index, "name"],
        message: `Two techniques are called “${name}”.`,
      });
  }
});
