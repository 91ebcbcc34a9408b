import { Eye, Plus, X } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { useTool } from "../../map/tools";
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

/** Waves have their own buttons, in the turn list. */
function RevealStaged() {
  const tokens = combatants.value
    .filter(({ token }) => token.presence === "staged" && !token.wave)
    .map(({ id }) => id);
  if (tokens.length === 0) return null;
  return (
    <div class="map-banner floating">
      <Button
        look="quiet"
        icon={Eye}
        title="Bring them into play and onto the TV"
        onClick={() => send({ type: "editTokens", tokens, changes: { presence: "shown" } })}
      >
        Reveal {tokens.length} staged
      </Button>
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
      {arrivals.value ? <Placing waiting={arrivals.value} /> : <RevealStaged />}
    </>
  );
}
