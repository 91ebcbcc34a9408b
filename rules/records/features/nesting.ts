import { AREA_SHAPES } from "../../geometry";
import type { Activity, Effects, Feature, Step } from "./feature";

/** The steps that are played as part of this one, whichever way it goes. */
export function stepsUnder(step: Step): Step[] {
  switch (step.kind) {
    case "attack":
    case "save":
    case "check":
      return [step.works, step.critical, step.fails, step.fumble].flatMap((branch) => branch ?? []);
    case "if":
      return [...step.steps, ...(step.otherwise ?? [])];
    case "choose":
      return step.options.flatMap(({ steps }) => steps);
    case "repeat":
    case "hp-pool":
    case "around":
    case "zone":
      return step.steps ?? [];
    default:
      return [];
  }
}

/** These steps and all that are played as part of them. */
export function flattened(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => [step, ...flattened(stepsUnder(step))]);
}

/** Every step anywhere in a feature, those of the conditions that it leaves behind included. */
export function everyStepIn({ triggers = [], activity }: Effects & Pick<Feature, "activity">): Step[] {
  const own = flattened([...(activity?.steps ?? []), ...triggers.flatMap(({ steps }) => steps)]);
  const lasting = own.flatMap((step) => (step.kind === "condition" ? [step, ...(step.grants ?? [])] : []));
  return [...own, ...lasting.flatMap(everyStepIn)];
}

/** Whether some part of it matters in a fight and is left to the GM. */
export function isPartlyByHand(feature: Feature): boolean {
  return everyStepIn(feature).some(({ kind }) => kind === "by-hand");
}

export function isArea(activity: Activity): activity is Activity & { aim: (typeof AREA_SHAPES)[number] } {
  return AREA_SHAPES.some((shape) => shape === activity.aim);
}

/** The feature as players may read it, without what its activity leaves to the GM. */
export function withoutByHand({ note, ...feature }: Feature): Feature {
  const { activity } = feature;
  if (!activity) return feature;
  return {
    ...feature,
    activity: { ...activity, steps: activity.steps.filter(({ kind }) => kind !== "by-hand") },
  };
}

/** A teleport, a summons or a zone is laid on a place, and is not meant to catch anyone at once. */
export const isLaidOnPlace = ({ kind }: Step): boolean =>
  ["teleport", "summon", "zone", "move-zone"].includes(kind);
