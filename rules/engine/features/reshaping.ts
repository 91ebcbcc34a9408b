// One feature may change its bearer's others, as metamagic does a spell. Their data is changed, and then played as usual.
import { memoByIdentity } from "../../basics/memo-by-identity";
import type { Activity, Feature, Step } from "../../records/features/feature";
import { flattened, isArea } from "../../records/features/nesting";
import type { Reshaping } from "../../records/features/passives";
import type { Combatant } from "../core/combatant";
import type { State } from "../core/state";
import { passivesOn } from "../passives/passives";
import { meets } from "../passives/requirements";
import { tagsOfFeature } from "./use";

const TOUCH = 5;
const TOUCH_AT_A_DISTANCE = 30;

const atMost = (amount: string) =>
  amount.replaceAll(/(\d+)d(\d+)/g, (_, count, sides) => String(Number(count) * Number(sides)));

function maximise(steps: Step[], kind: "damage" | "heal"): void {
  for (const step of flattened(steps)) {
    if (step.kind !== kind) continue;
    step.amount = atMost(step.amount);
    if (step.higher) step.higher = atMost(step.higher);
  }
}

function halveOnFailure(steps: Step[], rolls: Step["kind"][]): void {
  for (const step of flattened(steps)) {
    if (!rolls.includes(step.kind) || !("works" in step)) continue;
    for (const each of step.works ?? []) if (each.kind === "damage") each.half = true;
  }
}

/** Each changes a copy of the activity in place. */
const RESHAPERS: Record<Reshaping, (activity: Activity, amount?: string) => void> = {
  "bonus-action"(activity) {
    activity.cost ??= "bonus";
  },
  "second-target"(activity) {
    const { aim, targets = 1, steps } = activity;
    if ((aim === "foe" || aim === "ally") && targets === 1 && steps.every(({ kind }) => kind !== "repeat"))
      activity.targets = 2;
  },
  "longer-range"(activity, amount) {
    const { aim, range = TOUCH } = activity;
    if (range > TOUCH) activity.range = range + (Number(amount) || range);
    else if (aim === "foe" || aim === "ally") activity.range = TOUCH_AT_A_DISTANCE;
  },
  "spares-friends"(activity) {
    if (isArea(activity) && activity.steps.some(({ kind }) => kind === "save")) activity.affects ??= "foes";
  },
  "half-on-save": ({ steps }) => halveOnFailure(steps, ["save"]),
  "half-on-miss": ({ steps }) => halveOnFailure(steps, ["save", "attack"]),
  "most-damage": ({ steps }) => maximise(steps, "damage"),
  "most-healing": ({ steps }) => maximise(steps, "heal"),
  "more-healing"({ steps }, amount = "0") {
    for (const step of flattened(steps)) {
      if (step.kind === "heal" && step.type !== "temporary") step.amount += `+${amount}`;
    }
  },
};

const cached = memoByIdentity<readonly Feature[]>();

/** A combatant's features, as they would be used now. */
export function reshapedFeatures(state: State, self: Combatant): readonly Feature[] {
  const { features } = self.character;
  const reshapers = passivesOn({ state, self }, "reshapes").map(({ passive }) => passive);
  if (reshapers.length === 0) return features;
  return cached(features, [reshapers.length, ...reshapers], () =>
    features.map((feature) => {
      const circumstance = { state, self, tags: tagsOfFeature(feature), spellLevel: feature.level };
      const fitting = reshapers.filter(({ when }) => meets(when, circumstance));
      if (!feature.activity || fitting.length === 0) return feature;
      const activity: Activity = JSON.parse(JSON.stringify(feature.activity));
      for (const { how, amount } of fitting) RESHAPERS[how](activity, amount);
      return { ...feature, activity };
    }),
  );
}
