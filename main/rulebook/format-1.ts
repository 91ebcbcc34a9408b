// In a rulebook of format 1, techniques and injuries have rows of `effects`. These are checked as they stand, so that
// a fault is named in the file's own terms, and are then turned into features as an old campaign's are.

import { z } from "zod";
import { parseDice } from "../../rules/engine/dice/formula";
import { optionsFrom } from "../../rules/engine/dice/questions";
import type { Field, ListField } from "../../rules/engine/forms/forms";
import { CONDITIONS } from "../../rules/games/dynamic/core/condition-list";
import { DAMAGE_TYPES, SAVES, STATS } from "../../rules/games/dynamic/terms";
import { injuryTableAsFeatures } from "../../rules/migrations/format-3/injuries-become-features";
import { techniqueAsFeature } from "../../rules/migrations/format-3/techniques-become-features";
import type { Json } from "../../rules/migrations/json";

const COUNTED = [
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
];
const SIMPLE = [
  ...["half-damage", "no-damage", "tiring", "exposed", "after-miss", "arc", "sweep", "run-through"],
  ...["ignore-cover", "ignore-shield", "ignore-resistance"],
];
const HINDERED = [
  ...[
    "attack",
    "damage",
    "ac",
    ...STATS,
    "speed",
    "actions",
    "shield",
    "reactions",
    "techniques",
    "shooting",
  ],
  ...[
    "spells",
    "grappling",
    "charging",
    "stamina",
    "sight",
    "hearing",
    "grip",
    "balance",
    "exertion",
    "nerve",
  ],
];
const RESISTED_BY = ["none", ...SAVES];

const save = z.enum(RESISTED_BY).optional();
const techniqueRow = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(COUNTED), amount: z.int().min(-20).max(20) }),
  z.object({ kind: z.enum(SIMPLE) }),
  z.object({ kind: z.literal("disarm"), save }),
  z.object({
    kind: z.literal("condition"),
    condition: z.enum(CONDITIONS),
    amount: z.int().min(1).max(20).optional(),
    save,
  }),
  z.object({
    kind: z.literal("persistent"),
    dice: z.string().trim().refine(parseDice),
    type: z.enum(DAMAGE_TYPES),
  }),
]);
const injuryRow = z.object({ on: z.enum(HINDERED), penalty: z.int().min(1).max(100) });

/** Everything else in an entry is checked once it has been converted. */
const holding = (key: string, item: z.ZodType) => z.looseObject({ [key]: z.array(item).min(1).max(20) });
const withAny = (key: string, item: z.ZodType) => z.looseObject({ [key]: z.array(item) });

const select = (key: string, label: string, terms: readonly string[]): Field => ({
  kind: "select",
  key,
  label,
  options: optionsFrom(terms),
});

export interface OldBook {
  schema: z.ZodType<Json[]>;
  /** Those of one row of `effects`. */
  fields: Field[];
  convert(entry: Json): Json;
}

/** By the book's id. */
export const OLD_BOOKS: Record<string, OldBook | undefined> = {
  techniques: {
    schema: z.array(holding("effects", techniqueRow)),
    fields: [
      select("kind", "Effect", [...COUNTED, ...SIMPLE, "disarm", "condition", "persistent"]),
      select("condition", "Condition", CONDITIONS),
      { kind: "number", key: "amount", label: "Amount", min: -20, max: 20 },
      select("save", "Save", RESISTED_BY),
      { kind: "dice", key: "dice", label: "Dice" },
      select("type", "Damage type", DAMAGE_TYPES),
    ],
    convert: techniqueAsFeature,
  },
  "injury-tables": {
    schema: z.array(withAny("tracks", withAny("stages", holding("effects", injuryRow)))),
    fields: [
      select("on", "Hinders", HINDERED),
      { kind: "number", key: "penalty", label: "Amount", min: 1, max: 100 },
    ],
    convert: injuryTableAsFeatures,
  },
};

/** A book's form as it was, with a list of rows wherever it now has passives and triggers. */
export function oldForm<List extends ListField>(list: List, old: OldBook): List {
  const fields = list.fields.map((field) => (field.kind === "list" ? oldForm(field, old) : field));
  if (!list.effects) return { ...list, fields };
  const rows: Field = {
    ...list,
    key: "effects",
    label: "Effects",
    noun: "effect",
    fields: old.fields,
    effects: undefined,
  };
  return { ...list, fields: [...fields, rows], effects: undefined };
}
