import { useMemo } from "preact/hooks";
import { oddsOf } from "../../../../rules/engine/actions/odds";
import { aimsAtCreature, type Proposal } from "../../../../rules/engine/actions/offers";
import type { Intent, PlanPart } from "../../../../rules/engine/core/action";
import { type Check, describeModifier, leastNeeded } from "../../../../rules/engine/core/modifiers";
import type { Step } from "../../../../rules/records/features/feature";
import { isLaidOnPlace, stepsUnder } from "../../../../rules/records/features/nesting";
import { byAge } from "../../../../rules/records/lookup";
import { state } from "../../store";
import { DiceField, Reading } from "../dice/dice-entry";
import type { DiceSlot } from "../dice/dice-form";
import { card } from ".";
import { AdHoc } from "./check-view";
import { chanceOf, passingIn } from "./odds-view";
import { tick } from "./picking";

const isForAPlace = (step: Step): boolean =>
  step.kind === "choose"
    ? stepsUnder(step).every(isForAPlace)
    : step.on === "self" || step.kind === "by-hand" || isLaidOnPlace(step);

interface PartsProps {
  plan: Proposal;
  intent: Intent;
  slots: DiceSlot[];
}

function reasonsFor({ modifiers, defense, against, difficulty }: Check): string {
  const lines = modifiers
    .filter(({ applies }) => applies)
    .map((line) => `${line.label} ${describeModifier(line)}`);
  const opposed = defense.filter(({ applies, base }) => applies && !base).map(({ label }) => label);
  return [...lines, `${against} ${difficulty}`, ...opposed].join("\n");
}

function Chances({ plan, part, intent }: Omit<PartsProps, "slots"> & { part: PlanPart }) {
  const { check, harmful } = part;
  const now = state.value;
  // While a template follows the pointer, a victim's odds are worked out only as it comes in.
  const settled = card.isReady.value ? intent : intent.action;
  const odds = useMemo(
    () => (check || harmful ? oddsOf(now, { ...plan, ...part }) : undefined),
    [now, settled, check?.bonus, check?.difficulty],
  );
  const facts = [
    check && `Needs ${leastNeeded(check)}`,
    check && odds && `${chanceOf(odds, "hit")} ${passingIn({ ...plan, harmful })}`,
    harmful && odds && `${chanceOf(odds, "fell")} fell`,
  ];
  return <small class="fine-print">{facts.filter(Boolean).join(" · ")}</small>;
}

function PartLine({ plan, part, intent, slots }: PartsProps & { part: PlanPart }) {
  const { target, included, check } = part;
  const slot = slots.length > 1 ? slots.find(({ token }) => token === target.id) : undefined;
  const isAlly = plan.area && target.side === plan.actor.side;
  return (
    <li class="part row" data-included={included}>
      <label class="grow row" title={check && reasonsFor(check)}>
        <input type="checkbox" checked={included} onChange={() => tick(card, target.id, !included)} />
        <span class="grow">
          <b>{target.name}</b>{" "}
          {isAlly && <span class="ally">{target.id === plan.actor.id ? "self" : "ally"}</span>}
          {included && <Chances plan={plan} part={part} intent={intent} />}
          {slot && <Reading slot={slot} />}
        </span>
      </label>
      {slot && <DiceField slot={slot} inGroup />}
    </li>
  );
}

/** Each victim of an area or roller of a group, with a tick box, odds and a field for real dice. */
export function PartsList({ parts, ...props }: PartsProps & { parts: PlanPart[] }) {
  const { plan } = props;
  const steps = plan.action.feature?.activity?.steps ?? [];
  const isForPlace = steps.every(isForAPlace);
  if (parts.length === 0) return isForPlace ? null : <p class="muted">Nobody whom it can affect is in it.</p>;
  const test = plan.isSave && plan.parts?.[0]?.check?.modifiers[0]?.label;
  const difficulties = new Set(parts.map(({ check }) => check?.difficulty));
  // Targets come in the order in which they were ticked, and a line must not move under the pointer.
  const inOrder = aimsAtCreature(plan.action) ? parts.toSorted((a, b) => byAge(a.target, b.target)) : parts;
  const isToBeNamed = plan.isSave && difficulties.size === 1;
  return (
    <div class="check">
      {test && <p class="modifier">{isToBeNamed ? `${test} against ${[...difficulties]}` : test}</p>}
      <ul aria-label="Who is in it">
        {inOrder.map((part) => (
          <PartLine key={part.target.id} part={part} {...props} />
        ))}
      </ul>
      {parts.some(({ check }) => check) && <AdHoc intent={props.intent} />}
    </div>
  );
}
