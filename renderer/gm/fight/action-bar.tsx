import { computed } from "@preact/signals";
import { Footprints } from "lucide-preact";
import { memo } from "preact/compat";
import { useLayoutEffect, useRef } from "preact/hooks";
import { actionsLeft, type Offer } from "../../../rules/engine/actions/offers";
import type { Action } from "../../../rules/engine/core/action";
import type { Combatant } from "../../../rules/engine/core/combatant";
import { summaryOf } from "../../../rules/engine/features/actions";
import { isActing } from "../../../rules/engine/fight/fight";
import { allowanceOf } from "../../../rules/engine/fight/movement";
import { GameIcon } from "../../shared/game-icon";
import { simulatedState } from "../map/state/live";
import { actor } from "../map/state/selection";
import { pending, state } from "../store";
import { Button, useShortcut } from "../ui";
import { card } from "./card";
import { arm } from "./card/picking";
import { HealthButtons } from "./health-buttons";
import { ActionList } from "./list/action-list";
import { barOffersOf } from "./on-offer";
import "./action-bar.css";

const armedAction = computed(() => (card.isArmed.value ? card.action.value?.id : undefined));

/** An action keeps its key whether or not the bar has room for it. */
function ActionKey({ id, title, shortcut }: { id: string; title: string; shortcut: string }) {
  useShortcut(pending.value ? undefined : { key: shortcut, does: title }, () => arm(card, id));
  return null;
}

type ActionButtonProps = Pick<Action, "id" | "title" | "icon"> &
  Pick<Offer, "barred"> & { summary: string; shortcut?: string };

/** A move makes new offers, which mostly read as the old ones did. */
const ActionButton = memo(({ id, title, summary, icon, shortcut, barred }: ActionButtonProps) => (
  <Button
    class="action"
    data-barred={barred !== undefined}
    aria-pressed={armedAction.value === id}
    aria-description={barred}
    title={barred ? `${barred}\n${summary}` : summary}
    shortcut={shortcut}
    onClick={() => arm(card, id)}
  >
    <GameIcon name={icon} />
    {title}
  </Button>
));

/** As many as fit on one row. The others wrap out of sight, and are put out of the keyboard's reach. */
function Buttons({ offers }: { offers: Offer[] }) {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const watcher = new IntersectionObserver(
      (changes) => {
        for (const { target, isIntersecting } of changes)
          target.toggleAttribute("data-wrapped", !isIntersecting);
      },
      { root: row.current },
    );
    for (const button of row.current?.children ?? []) watcher.observe(button);
    return () => watcher.disconnect();
  }, [offers.map(({ action }) => action.id).join()]);
  return (
    <div ref={row} class="usual-actions grow">
      {offers.map(({ action, barred }) => {
        const { id, title, icon, key } = action;
        const summary = summaryOf(state.peek(), action);
        return <ActionButton key={id} shortcut={key} {...{ id, title, summary, icon, barred }} />;
      })}
    </div>
  );
}

function Budget({ of }: { of: Combatant }) {
  const left = actionsLeft(of);
  const allowance = allowanceOf(state.value, of);
  const pips = Array.from({ length: Math.max(of.status.actions, left) }, (_, index) => index < left);
  return (
    <>
      <span class="pips" role="img" aria-label={`Actions left: ${left}`} title={`Actions left: ${left}`}>
        {pips.map((unspent) => (
          <span class="pip" data-unspent={unspent} />
        ))}
      </span>
      <span class="muted row grow">
        <Footprints size={14} />
        <span class="clip">
          {allowance?.feet} ft left{allowance?.reason && ` · ${allowance.reason}`}
        </span>
      </span>
    </>
  );
}

function Standing({ of }: { of: Combatant }) {
  if (card.isDeclaring.value) return <span class="muted grow">declares an action</span>;
  if (isActing(state.value, of)) return <Budget of={of} />;
  return (
    <span class="muted grow clip">
      {allowanceOf(state.value, of)?.reason ?? "Not in a fight: moves and acts freely."}
    </span>
  );
}

export function ActionBar() {
  const who = actor.value;
  return (
    <section
      class="area-bar action-bar"
      aria-label="Actions"
      inert={Boolean(pending.value ?? simulatedState.value)}
    >
      <div class="row">
        {who ? (
          <>
            <strong class="clip">{who.name}</strong>
            <Standing of={who} />
          </>
        ) : (
          <span class="muted grow">Select one token to see its actions.</span>
        )}
        <HealthButtons />
      </div>
      <div class="actions row">
        <Buttons offers={who ? barOffersOf(state.value, who) : []} />
        <ActionList />
      </div>
      {card.offers.value.map(
        ({ action: { id, title, key } }) =>
          key && <ActionKey key={id} id={id} title={title} shortcut={key} />,
      )}
    </section>
  );
}
