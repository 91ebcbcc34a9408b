import { ArrowRight, TriangleAlert, X } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { Intent } from "../../../rules/engine/actions/action";
import { oddsOf } from "../../../rules/engine/actions/odds";
import type { Proposal } from "../../../rules/engine/actions/offers";
import { GameIcon } from "../../shared/game-icon";
import { state } from "../store";
import { Button, IconButton, useShortcut } from "../ui";
import {
  action,
  carryOut,
  clearCard,
  cycleTarget,
  intent,
  isArmed,
  isDeclaring,
  isReady,
  proposal,
} from "./card-state";
import { CheckView } from "./check-view";
import { Choices } from "./choices";
import { DiceEntry } from "./dice-entry";
import { IdleCard } from "./idle-card";
import { OddsView } from "./odds-view";

interface CardProps {
  plan: Proposal;
  wanted: Intent;
}

function Heading({ plan: { action, actor, target } }: Pick<CardProps, "plan">) {
  return (
    <div class="card-head row">
      <span title={action.title}>
        <GameIcon name={action.icon} size={22} />
      </span>
      <h2 class="grow">
        {(action.id !== state.value.game.attackAction || actor === target) && <small>{action.title}</small>}
        {actor.name}
        {actor !== target && (
          <>
            <ArrowRight size={14} aria-label="at" role="img" />
            {target.name}
          </>
        )}
      </h2>
      {isReady.value && <IconButton label="Cancel (Esc)" icon={X} onClick={clearCard} />}
    </div>
  );
}

function Confirmation({ plan, wanted }: CardProps) {
  const anyway = plan.objection !== undefined;
  if (!isReady.value)
    return (
      <p class="muted awaiting">
        Click {plan.target.name} to {isDeclaring.value ? "declare" : "go on"}.
      </p>
    );
  if (plan.check && !isDeclaring.value) {
    return <DiceEntry dice={plan.check.dice} focusOn={wanted} anyway={anyway} onRoll={carryOut} />;
  }
  return (
    <Button
      look={anyway && !isDeclaring.value ? "plain" : "primary"}
      shortcut="Enter"
      onClick={() => void carryOut()}
    >
      {isDeclaring.value ? "Declare" : `${plan.action.title}${anyway ? " anyway" : ""}`}
    </Button>
  );
}

function passingIn({ isSave, harmful }: Proposal): string {
  if (isSave) return "save";
  return harmful ? "hit" : "succeed";
}

function PlanCard({ plan, wanted }: CardProps) {
  const { choices = [], check, notes = [], objection, harmful, target } = plan;
  const now = state.value;
  const odds = useMemo(() => (check || harmful ? oddsOf(now, plan) : undefined), [plan]);
  const hpToFell = target.status.hp - Math.max(0, target.status.floor - 1);
  return (
    <section class="card stack" aria-label="Attack card">
      <Heading plan={plan} />
      <div class="card-body stack">
        {choices.length > 0 && <Choices choices={choices} intent={wanted} />}
        {check && <CheckView check={check} intent={wanted} />}
        {notes.length > 0 && <p class="muted">{notes.join(" · ")}</p>}
        {odds && <OddsView odds={odds} passing={passingIn(plan)} hp={harmful ? hpToFell : undefined} />}
      </div>
      {objection && !isDeclaring.value && (
        <p class="problem row">
          <TriangleAlert size={16} />
          {objection}
        </p>
      )}
      <Confirmation plan={plan} wanted={wanted} />
    </section>
  );
}

function AwaitingTarget() {
  return (
    <section class="card stack" aria-label="Attack card">
      <div class="card-head row">
        <GameIcon name={action.value?.icon ?? ""} size={22} />
        <h2 class="grow">{action.value?.title}</h2>
        <IconButton label="Cancel (Esc)" icon={X} onClick={clearCard} />
      </div>
      <p class="muted">{action.value?.summary}</p>
      <p class="muted awaiting">
        Click a target, or press <kbd>Enter</kbd> for the nearest.
      </p>
    </section>
  );
}

export function ActionCard() {
  const [plan, wanted] = [proposal.value, intent.value];
  const inUse = isArmed.value || isReady.value;
  useShortcut({ key: "]", does: "Next target" }, () => cycleTarget(1));
  useShortcut({ key: "[", does: "Previous target" }, () => cycleTarget(-1));
  useShortcut(inUse ? { key: "Escape" } : undefined, clearCard);
  useShortcut(inUse ? { key: "Enter" } : undefined, () => {
    if (!isReady.value) cycleTarget(1);
    else void carryOut(plan?.check && "app");
  });
  if (plan && wanted) return <PlanCard plan={plan} wanted={wanted} />;
  return isArmed.value && action.value ? <AwaitingTarget /> : <IdleCard />;
}
