import { Eye, Plus, X } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import type { Combatant } from "../../../../rules/engine/core/combatant";
import { useTool } from "../../map/state/tools";
import { combatants, encounter, send } from "../../store";
import { Button, IconButton, Menu, useShortcut } from "../../ui";
import { Picker, PresenceChoice } from "./picker";
import { type Arrivals, arrivals, placingTool } from "./placing";
import "./combatants.css";

function stopPlacing(): void {
  arrivals.value = undefined;
}

function Placing({ waiting }: { waiting: Arrivals }) {
  useTool(placingTool);
  useShortcut({ key: "Escape" }, stopPlacing);
  return (
    <div class="map-banner floating row">
      <p class="clip" role="status">
        Click to place <strong>{waiting.name}</strong>
      </p>
      {"profile" in waiting && <PresenceChoice />}
      <IconButton label="Stop placing (Esc)" icon={X} onClick={stopPlacing} />
    </div>
  );
}

function RevealButton({ who, title }: { who: Combatant[]; title: string }) {
  const tokens = who.map(({ id }) => id);
  if (!who[0]) return null;
  return (
    <Button
      look="quiet"
      icon={Eye}
      title={title}
      onClick={() => send({ type: "editTokens", tokens, changes: { presence: "shown" } })}
    >
      Reveal {tokens.length} {who[0].token.presence}
    </Button>
  );
}

/** Waves have their own buttons, in the turn list. The hidden are offered once they have done something. */
function Reveal() {
  const staged = combatants.value.filter(
    ({ token }) => token.presence === "staged" && !token.wave && !token.beaten,
  );
  const hidden = combatants.value.filter(
    ({ token }) => token.presence === "hidden" && token.spent.actions > 0,
  );
  if (staged.length + hidden.length === 0) return null;
  return (
    <div class="map-banner floating row">
      <RevealButton who={hidden} title="They have acted, but the TV does not show them" />
      <RevealButton who={staged} title="Bring them into play and onto the TV" />
    </div>
  );
}

export function AddCombatants() {
  useLayoutEffect(() => stopPlacing, [encounter.value.id]);
  return (
    <>
      <Menu label="Add combatants" face="Add" icon={Plus} padded>
        <Picker />
      </Menu>
      {arrivals.value ? <Placing waiting={arrivals.value} /> : <Reveal />}
    </>
  );
}
