import { Footprints } from "lucide-preact";
import { actionsLeft, type Offer } from "../../../rules/engine/actions/offers";
import type { Combatant } from "../../../rules/engine/fight/combatant";
import { isActing } from "../../../rules/engine/fight/fight";
import { allowanceOf } from "../../../rules/engine/fight/movement";
import { GameIcon } from "../../shared/game-icon";
import { actor } from "../map/selection";
import { pending, state } from "../store";
import { Button, useShortcut } from "../ui";
import { action, arm, isArmed, isDeclaring, offers } from "./card-state";
import { HealthButtons } from "./health-buttons";

function ActionButton({ offer }: { offer: Offer }) {
  const { id, title, summary, icon, key } = offer.action;
  useShortcut(key && !pending.value ? { key, does: title } : undefined, () => arm(offer));
  return (
    <Button
      class="action"
      data-barred={offer.barred !== undefined}
      aria-pressed={isArmed.value && action.value?.id === id}
      aria-description={offer.barred}
      title={offer.barred ? `${offer.barred}\n${summary}` : summary}
      shortcut={key}
      onClick={() => arm(offer)}
    >
      <GameIcon name={icon} />
      {title}
    </Button>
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
  if (isDeclaring.value) return <span class="muted grow">declares an action</span>;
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
    <section class="area-bar action-bar" aria-label="Actions" inert={pending.value !== undefined}>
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
      <div class="actions">
        {offers.value.map((offer) => (
          <ActionButton key={offer.action.id} offer={offer} />
        ))}
      </div>
    </section>
  );
}
