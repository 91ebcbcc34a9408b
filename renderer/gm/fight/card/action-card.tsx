import { ArrowRight, TriangleAlert, X } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { oddsOf } from "../../../../rules/engine/actions/odds";
import { aimsAtCreature, type Proposal } from "../../../../rules/engine/actions/offers";
import type { Intent } from "../../../../rules/engine/core/action";
import { STUNT } from "../../../../rules/engine/features/actions";
import { describeAim, describeCost } from "../../../../rules/engine/features/sentences";
import { effectOf } from "../../../../rules/views/own-figures";
import { GameIcon } from "../../../shared/game-icon";
import { isForecastOpen } from "../../forecast";
import { state } from "../../store";
import { IconButton, useShortcut } from "../../ui";
import { useDiceForm } from "../dice/dice-form";

import { card } from ".";
import { ByHandLine } from "./by-hand";
import { CheckView } from "./check-view";
import { Choices } from "./choices";
import { Confirmation } from "./confirmation";
import { IdleCard } from "./idle-card";
import { OddsView, passingIn } from "./odds-view";
import { PartsList } from "./parts-list";
import { cycleTarget, settleAim } from "./picking";
import { carryOut } from "./sending";
import { StuntTools } from "./stunt-tools";
import { nameOfAll } from "./subjects";

const LONGEST_FACT = 30;
const BY_HAND = "By hand: ";

interface CardProps {
  plan: Proposal;
  wanted: Intent;
}

function Heading({ plan: { action, actor, target, parts, area } }: Pick<CardProps, "plan">) {
  const isAimed = aimsAtCreature(action);
  const taken = parts?.filter(({ included }) => included).map((part) => part.target);
  return (
    <div class="card-head row">
      <span title={action.title}>
        <GameIcon name={action.icon} size={22} />
      </span>
      <h2 class="grow">
        {(action.id !== state.value.game.attackAction || actor === target) && <small>{action.title}</small>}
        {parts && !area && !isAimed ? nameOfAll(parts.map((part) => part.target)) : actor.name}
        {(actor !== target || (isAimed && taken)) && (
          <>
            <ArrowRight size={14} aria-label="at" role="img" />
            {taken ? nameOfAll(taken) : target.name}
          </>
        )}
      </h2>
      {(card.isReady.value || card.isArmed.value) && (
        <IconButton label="Cancel (Esc)" icon={X} onClick={() => card.clear()} />
      )}
    </div>
  );
}

/** Short facts share a line. A sentence has one of its own. */
function Notes({ notes }: { notes: string[] }) {
  const facts = notes.filter((note) => note.length <= LONGEST_FACT && !note.startsWith(BY_HAND));
  if (notes.length === 0) return null;
  return (
    <div class="card-notes">
      {facts.length > 0 && <p class="muted">{facts.join(" · ")}</p>}
      {notes
        .filter((note) => !facts.includes(note))
        .map((note) =>
          note.startsWith(BY_HAND) ? (
            <ByHandLine text={note.slice(BY_HAND.length)} />
          ) : (
            <p class="muted gm-notes" title={note}>
              {note}
            </p>
          ),
        )}
    </div>
  );
}

function PlanCard({ plan, wanted }: CardProps) {
  const { choices = [], check, parts, notes = [], objection, harmful, target } = plan;
  const now = state.value;
  const isDead = target.status.posture === "dead";
  const odds = useMemo(() => ((check || harmful) && !isDead ? oddsOf(now, plan) : undefined), [plan]);
  const form = useDiceForm(card.rolls.value, (answers) => void carryOut(card, answers), {
    focusOn: wanted,
    isOptional: card.nextVictim.value !== undefined,
  });
  const isOwnPotion =
    plan.action.feature?.kind === "item" && plan.action.target === "ally" && target === plan.actor;
  const hpToFell = target.status.hp - Math.max(0, target.status.floor - 1);
  return (
    <section class="card stack" aria-label="Attack card">
      <Heading plan={plan} />
      <div class="card-body stack">
        {choices.length > 0 && <Choices choices={choices} intent={wanted} onEnter={form.submit} />}
        {check && <CheckView check={check} intent={wanted} />}
        {parts && <PartsList plan={plan} parts={parts} intent={wanted} slots={form.slots} />}
        <Notes notes={notes} />
        {isOwnPotion && <p class="muted awaiting">Click a friend to give it to them instead.</p>}
        {odds && (
          <OddsView odds={odds} passing={check && passingIn(plan)} hp={harmful ? hpToFell : undefined} />
        )}
      </div>
      {objection && !card.isDeclaring.value && (
        <p class="problem row">
          <TriangleAlert size={16} />
          {objection}
        </p>
      )}
      <Confirmation plan={plan} form={form} />
      {wanted.stunt && <StuntTools stunt={wanted.stunt} />}
    </section>
  );
}

function AwaitingTarget() {
  const [action, actor] = [card.action.value, card.actor.value];
  const stunt = action?.id === STUNT ? action.feature : undefined;
  return (
    <section class="card stack" aria-label="Attack card">
      <div class="card-head row">
        <GameIcon name={action?.icon ?? ""} size={22} />
        <h2 class="grow">{action?.title}</h2>
        <IconButton label="Cancel (Esc)" icon={X} onClick={() => card.clear()} />
      </div>
      {action?.feature && (
        <p class="muted">
          {[describeCost(action.feature), describeAim(action.feature)].filter(Boolean).join(" · ")}
        </p>
      )}
      {action && actor && <p class="muted">{effectOf(state.value, action, actor)}</p>}
      <p class="muted awaiting">
        {card.aimsAtArea.value ? "Click where it falls" : "Click a target"}, or press <kbd>Enter</kbd> for the{" "}
        {card.aimsAtArea.value ? "best place" : "nearest"}.
      </p>
      {stunt && <StuntTools stunt={stunt} />}
    </section>
  );
}

/** `isAutomatic` while a suggested turn plays itself, and Enter is its. */
export function ActionCard({ isAutomatic }: { isAutomatic: boolean }) {
  const [plan, wanted] = [card.proposal.value, card.intent.value];
  const inUse = card.isArmed.value || card.isReady.value;
  useShortcut({ key: "]", does: "Next target" }, () => cycleTarget(card, 1));
  useShortcut({ key: "[", does: "Previous target" }, () => cycleTarget(card, -1));
  useShortcut(inUse ? { key: "Escape" } : undefined, () => card.clear());
  useShortcut(inUse && card.rolls.value.length === 0 ? { key: "Enter" } : undefined, () => {
    if (card.isReady.value) void carryOut(card);
    else settleAim(card);
  });
  const isOwed = card.nextVictim.value && !isAutomatic && card.rolls.value.length === 0;
  useShortcut(isOwed ? { key: "Enter" } : undefined, () => void carryOut(card));
  if (plan && wanted && (inUse || !isAutomatic)) return <PlanCard plan={plan} wanted={wanted} />;
  if (card.isArmed.value && card.action.value) return <AwaitingTarget />;
  return isForecastOpen.value ? null : <IdleCard />;
}
