// Reads a rulebook's technique into a feature, which the engine then plays like any other.
import { FEET_PER_CELL } from "../../../geometry";
import type { Feature, Step } from "../../../records/features/feature";
import type { FigureName, Passive } from "../../../records/features/passives";
import type { Requirement } from "../../../records/features/requirements";
import { isGraded } from "../core/condition-list";
import { describeTechnique } from "./describe";
import type { Technique, TechniqueEffect } from "./technique";

/** These end in their own ways. */
const UNTIMED = ["prone", "frightened", "stunned"];

const NOT_TOO_LARGE: Requirement[] = [{ kind: "at-most", of: "target", figure: "size", amount: "size+1" }];
const EXPOSED: Step = { kind: "condition", on: "self", name: "off-guard", ends: "next-turn-start" };

const more = (figure: FigureName, add: number): Passive[] => [{ kind: "figure", figure, add: String(add) }];
const ignoring = (what: string): Passive[] => [{ kind: "ignores", what: [what] }];

const PASSIVES: Partial<Record<TechniqueEffect["kind"], (amount: number) => Passive[]>> = {
  accuracy: (amount) => [{ kind: "bonus", to: ["attack"], amount: String(amount) }],
  damage: (amount) => [{ kind: "bonus", to: ["damage"], amount: String(amount) }],
  dice: (count) => [{ kind: "weapon-dice", count }],
  criticals: (length) => Array.from({ length }, () => ({ kind: "critical", to: ["attack"] })),
  reach: (cells) => more("reach", cells * FEET_PER_CELL),
  increments: (amount) => more("increments", amount),
  step: (cells) => more("follow-up", cells * FEET_PER_CELL),
  tiring: () => more("counts-as", 1),
  "half-damage": () => [{ kind: "deals", share: "half" }],
  "no-damage": () => [{ kind: "deals", share: "none" }],
  "after-miss": () => ignoring("multiple-attacks"),
  "ignore-cover": () => ignoring("cover"),
  "ignore-shield": () => ignoring("shield"),
  "ignore-resistance": () => ignoring("resistance"),
  arc: () => [{ kind: "has", knack: "arcs" }],
  sweep: () => [{ kind: "has", knack: "sweeps" }],
  "run-through": () => [{ kind: "has", knack: "runs-through" }],
};

function stepOf(effect: TechniqueEffect): Step | undefined {
  switch (effect.kind) {
    case "push":
    case "pull":
    case "swing": {
      const feet = effect.amount * FEET_PER_CELL * (effect.kind === "pull" ? -1 : 1);
      return { kind: "push", feet, aside: effect.kind === "swing", when: NOT_TOO_LARGE };
    }
    case "disarm":
      return { kind: "disarm" };
    case "persistent":
      return { kind: "persistent", amount: effect.dice, type: effect.type };
    case "condition": {
      const { condition: name, amount } = effect;
      const ends = UNTIMED.includes(name) ? undefined : "next-turn-end";
      const holds = name === "grabbed";
      return {
        kind: "condition",
        name,
        ends,
        hold: holds,
        usersTurn: holds,
        ...(isGraded(name) && { value: amount }),
      };
    }
    default:
      return undefined;
  }
}

function onHit(effect: TechniqueEffect, difficulty: number): Step[] {
  const step = stepOf(effect);
  if (!step) return [];
  if (!("save" in effect) || effect.save === "none") return [step];
  const when: Requirement[] | undefined =
    effect.kind === "disarm" ? [{ kind: "creature", of: "target", any: ["armed"] }] : undefined;
  return [{ kind: "save", save: effect.save, difficulty: String(difficulty), when, works: [step] }];
}

/** `difficulty` is that of any save against it. */
export function asFeature(technique: Technique, difficulty: number): Feature {
  const { name, effects } = technique;
  const hit = effects.flatMap((effect) => onHit(effect, difficulty));
  const steps: Step[] = effects.some(({ kind }) => kind === "exposed") ? [EXPOSED] : [];
  if (hit.length > 0) steps.push({ kind: "if", when: [{ kind: "involves", any: ["hit"] }], steps: hit });
  return {
    name,
    note: describeTechnique(technique),
    passives: effects.flatMap(
      (effect) => PASSIVES[effect.kind]?.("amount" in effect ? effect.amount : 0) ?? [],
    ),
    // Odds play no further than the damage, and so skip this event.
    triggers: steps.length > 0 ? [{ event: "has-rolled", steps }] : [],
  };
}
