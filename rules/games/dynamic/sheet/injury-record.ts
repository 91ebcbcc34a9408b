import { z } from "zod";
import { HANDICAPS, STATS } from "../terms";
import { listOf, nameOf, oneOf, whole } from "./shapes";

export const HINDERED = ["attack", "damage", "ac", ...STATS, "speed", "actions", ...HANDICAPS] as const;
export const SIDES = ["neither", "left", "right"] as const;
export const RECOVERY_SAVES = ["fortitude", "will"] as const;

export const INJURY_BOUNDS = {
  penalty: { min: 1, max: 100 },
  prognosis: { min: 1, max: 99 },
  stage: { min: 1, max: 10 },
};

export const stageSchema = z.object({
  name: nameOf("Each stage"),
  prognosis: whole("A prognosis", INJURY_BOUNDS.prognosis),
  effects: listOf(
    "A stage’s effects",
    z.object({
      on: oneOf("What an injury hinders", HINDERED),
      penalty: whole("A penalty", INJURY_BOUNDS.penalty),
    }),
    20,
  ).min(1, "Each stage needs an effect."),
});
export type InjuryStage = z.infer<typeof stageSchema>;

/** An injury through all its stages, mildest first. */
export const trackSchema = z.object({
  name: nameOf("Each injury"),
  save: oneOf("The recovery check", RECOVERY_SAVES),
  stages: listOf("An injury’s stages", stageSchema, INJURY_BOUNDS.stage.max).min(
    1,
    "Each injury needs a stage.",
  ),
});

/** It carries its own copy of the track, and so outlives any change to the book. */
export const injurySchema = trackSchema
  .extend({ side: oneOf("The side", SIDES), stage: whole("A stage", INJURY_BOUNDS.stage) })
  .transform((injury) => ({ ...injury, stage: Math.min(injury.stage, injury.stages.length) }));
export type Injury = z.infer<typeof injurySchema>;
