import { getOrCreate } from "../../../basics/get-or-create";
import { capitalised } from "../../../basics/words";
import { signed } from "../../../engine/dice/dice";
import type { Table } from "../../../engine/forms/summary";
import { FEET_PER_CELL } from "../../../geometry";
import { isGraded } from "../core/condition-list";
import { labelOf } from "../terms";
import type { COUNTED, SIMPLE, Technique, TechniqueEffect } from "./technique";

export const SIMPLE_WORDS: Record<(typeof SIMPLE)[number], string> = {
  "half-damage": "half damage",
  "no-damage": "no damage",
  tiring: "counts as two attacks",
  exposed: "you are off-guard",
  "after-miss": "after a miss, no multiple attack penalty",
  arc: "arcs",
  "ignore-cover": "ignores cover",
  "ignore-shield": "ignores a shield",
  "ignore-resistance": "ignores resistance",
  sweep: "also strikes a foe beside the target",
  "run-through": "also strikes the foe behind",
};

export const COUNTED_WORDS: Record<(typeof COUNTED)[number], string> = {
  accuracy: "to hit",
  dice: "damage die",
  damage: "damage",
  criticals: "critical increment",
  reach: "cell of reach",
  increments: "range increment",
  push: "push",
  pull: "pull",
  swing: "swing aside",
  step: "then move",
};

export function describeEffect(effect: TechniqueEffect): string {
  const unless = "save" in effect && effect.save !== "none" ? `${capitalised(effect.save)} or ` : "";
  if (effect.kind === "disarm") return `${unless}disarmed`;
  if (effect.kind === "condition")
    return unless + (isGraded(effect.condition) ? `${effect.condition} ${effect.amount}` : effect.condition);
  if (effect.kind === "persistent") return `${effect.dice} persistent ${effect.type}`;
  if (!("amount" in effect)) return SIMPLE_WORDS[effect.kind];
  const words = COUNTED_WORDS[effect.kind];
  const moves = ["push", "pull", "swing", "step"].includes(effect.kind);
  return moves ? `${words} ${effect.amount * FEET_PER_CELL} ft` : `${signed(effect.amount)} ${words}`;
}

const described = new WeakMap<Technique, string>();

/** Made from the effects themselves, so the words cannot promise what the engine does not do. */
export function describeTechnique(technique: Technique): string {
  return getOrCreate(described, technique, () =>
    capitalised(technique.effects.map(describeEffect).join("; ")),
  );
}

export function tableOf(techniques: Technique[]): Table {
  const rows = techniques.map((each) => [
    each.name,
    `${labelOf(each.group)}, ${each.tier}`,
    describeTechnique(each),
  ]);
  return { title: "Techniques", columns: ["Technique", "Group", "Effect"], rows };
}
