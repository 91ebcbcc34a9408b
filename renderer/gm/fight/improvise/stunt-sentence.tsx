import type { Feature, Step, StepOf } from "../../../../rules/records/features/feature";
import { StepEditor } from "../../features";
import { Segmented } from "../../ui";
import { withBlankEffect } from "./blank-effect";

const OUTCOMES: { label: string; step: Step }[] = [
  { label: "A condition", step: { kind: "condition", name: "blinded", rounds: 1 } },
  { label: "Damage", step: { kind: "damage", amount: "1d6" } },
  { label: "A push", step: { kind: "push", feet: 5 } },
  { label: "Disarmed", step: { kind: "disarm" } },
];

type Check = StepOf<"check">;

/** The check of a stunt that is just that, with one outcome. */
export function onlyCheckOf({ activity, passives, triggers }: Feature): Check | undefined {
  const [check, ...others] = activity?.steps ?? [];
  if (check?.kind !== "check" || others.length > 0 || activity?.aim !== "foe" || passives || triggers)
    return undefined;
  return check.works?.length === 1 ? check : undefined;
}

/** The stunt with each outcome of its first check changed. */
export function withOutcomes(stunt: Feature, change: (outcome: Step) => Step): Feature {
  const { activity } = stunt;
  const [check, ...others] = activity?.steps ?? [];
  if (!activity || check?.kind !== "check") return stunt;
  return {
    ...stunt,
    activity: { ...activity, steps: [{ ...check, works: check.works?.map(change) }, ...others] },
  };
}

interface Props {
  check: Check;
  user?: string;
  target?: string;
  onChange(check: Check): void;
}

/** "Ada rolls Agility against the ogre's Agility. On a success the ogre is blinded for 1 round." */
export function StuntSentence({ check, user = "the user", target = "the target", onChange }: Props) {
  const [outcome] = check.works ?? [];
  const change = (next: Check) =>
    onChange({ ...next, works: next.works?.map((step) => withBlankEffect(step, outcome)) });
  return (
    <>
      <div class="one-sentence">
        <StepEditor value={check} names={{ self: user, target }} onChange={change} />
      </div>
      <Segmented
        label="What happens"
        value={OUTCOMES.find(({ step }) => step.kind === outcome?.kind)?.step}
        options={OUTCOMES.map(({ label, step }) => ({ label, value: step }))}
        onChange={(step) => step && step.kind !== outcome?.kind && change({ ...check, works: [step] })}
      />
    </>
  );
}
