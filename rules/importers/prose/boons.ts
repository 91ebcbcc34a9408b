// "One creature" and "each creature of its choice" are foes, unless all that befalls them is good.
import type { Activity, Feature, Step, Trigger } from "../../records/features/feature";
import { flattened } from "../../records/features/nesting";
import type { Passive } from "../../records/features/passives";

export const OPPOSED = ["hits", "was-hit", "was-missed", "after-damage"];

function isWelcome(passive: Passive): boolean {
  switch (passive.kind) {
    case "advantage":
      return !passive.to.includes("attacked");
    case "disadvantage":
      return passive.to.includes("attacked");
    case "bonus":
      return !passive.amount.startsWith("-");
    case "resistance":
      return passive.effect !== "vulnerable";
    case "figure":
      return Number(passive.add) > 0;
    default:
      return passive.kind === "immunity";
  }
}

const isBoon = (step: Step): boolean =>
  step.kind === "heal" ||
  step.kind === "end" ||
  (step.kind === "if" && step.steps.every((each) => !each.on && isBoon(each))) ||
  (step.kind === "condition" && step.name === "invisible") ||
  (step.kind === "condition" &&
    step.passives?.every(isWelcome) === true &&
    (step.triggers ?? []).every(({ steps }) => steps[0]?.kind === "end"));

/** In "when it hits a creature, it regains 5 HP", the second "it" was taken for the wrong one. */
export const helpsOpponent = ({ event, watch, steps }: Trigger): boolean =>
  (watch ? watch.whom === "foes" : OPPOSED.includes(event)) &&
  steps.some((step) => !step.on && step.kind !== "end" && isBoon(step));

export function aimBoonsAtFriends(feature: Feature, activity: Partial<Activity> & { steps: Step[] }): void {
  const { passives = [], triggers = [] } = feature;
  for (const { aura } of passives.filter(isWelcome)) if (aura?.whom === "foes") aura.whom = "friends";
  for (const step of flattened([activity, ...triggers].flatMap(({ steps }) => steps)))
    if (step.kind === "around" && step.whom === "foes" && step.steps.every(isBoon)) step.whom = "friends";
  const onOthers = activity.steps.filter(({ on }) => !on);
  if (onOthers.length === 0 || !onOthers.every(isBoon)) return;
  if (activity.aim === "foe") activity.aim = "ally";
  if (activity.affects) activity.affects = "friends";
}
