import { signal } from "@preact/signals";
import { ArrowDownToLine, Minus, Plus, SquarePen, Trash } from "lucide-preact";
import { counted } from "../../../../rules/basics/words";
import type { Command } from "../../../../rules/commands";
import type { Combatant } from "../../../../rules/engine/core/combatant";
import type { Point } from "../../../../rules/geometry";
import { showCharacter } from "../../navigation";
import { combatants, send } from "../../store";
import { Button, IconButton, PopoverAt, Segmented, Switch } from "../../ui";
import { selection } from "../state/selection";
import { type Chosen, ConditionChips } from "./condition-chips";
import { KnownAs } from "./known-as";
import { Tactics } from "./tactics";
import "./menus.css";

const PRESENCES = [
  { value: "shown", label: "Shown", note: "On the TV" },
  { value: "hidden", label: "Hidden", note: "In play, but not on the TV" },
  { value: "staged", label: "Staged", note: "Out of play until the fight starts, or you reveal it" },
] as const;

const SIDES = [
  { value: "party", label: "Ally" },
  { value: "foes", label: "Foe" },
  { value: "neutral", label: "Neutral" },
] as const;

export const HEIGHT_STEP = 10;
const USUAL_DARKVISION = [0, 60, 120];

const opened = signal<{ at: Point; tokens: string[] }>();

/** For the whole selection if this is one of it, and otherwise for this one alone, leaving the selection be. */
export function openTokenMenu(combatant: Combatant, at: Point): void {
  const chosen = selection.peek().includes(combatant) ? selection.peek() : [combatant];
  opened.value = { at, tokens: chosen.map(({ id }) => id) };
}

function close(): void {
  opened.value = undefined;
}

function sendAndClose(command: Command): void {
  close();
  void send(command);
}

function Placement({ first, tokens }: Chosen) {
  const { presence, height, miniature, bystander } = first.token;
  const edit = (changes: Extract<Command, { type: "editTokens" }>["changes"]) =>
    void send({ type: "editTokens", tokens, changes });
  return (
    <>
      <Segmented
        label="On the TV"
        value={presence}
        options={PRESENCES}
        onChange={(value) => edit({ presence: value })}
      />
      <div class="row">
        <Switch on={!bystander} onChange={(on) => edit({ bystander: !on })}>
          Takes turns
        </Switch>
        <span class="grow" />
        <Switch on={miniature} onChange={(on) => edit({ miniature: on })}>
          Has a miniature
        </Switch>
      </div>
      <div class="row">
        <span class="grow">Height: {height} ft</span>
        <IconButton
          label="Lower"
          look="plain"
          icon={Minus}
          disabled={height === 0}
          onClick={() => edit({ height: Math.max(0, height - HEIGHT_STEP) })}
        />
        <IconButton
          label="Raise"
          look="plain"
          icon={Plus}
          onClick={() => edit({ height: height + HEIGHT_STEP })}
        />
        <Button
          icon={ArrowDownToLine}
          disabled={height === 0}
          onClick={() => sendAndClose({ type: "drop", tokens })}
        >
          Fall
        </Button>
      </div>
    </>
  );
}

function Darkvision({ first: { character } }: Chosen) {
  const feet = character.darkvision ?? 0;
  const distances = [...new Set([...USUAL_DARKVISION, feet])].sort((a, b) => a - b);
  return (
    <div class="row">
      <span class="grow">Darkvision</span>
      <Segmented
        label="Darkvision"
        value={feet}
        options={distances.map((value) => ({ value, label: value ? `${value} ft` : "None" }))}
        onChange={(darkvision) =>
          void send({ type: "editCharacter", character: character.id, changes: { darkvision } })
        }
      />
    </div>
  );
}

export function TokenMenu() {
  const first = combatants.value.find(({ id }) => opened.value?.tokens.includes(id));
  if (!opened.value || !first) return null;
  const { at, tokens } = opened.value;
  const chosen = { first, tokens };
  const alone = tokens.length === 1;
  const title = alone ? first.name : counted(tokens.length, "token");
  const { id: character, role } = first.character;
  return (
    <PopoverAt key={at} at={at} label={title} padded onClose={close}>
      <div class="token-menu stack">
        <h2 class="clip">{title}</h2>
        <Placement {...chosen} />
        {alone && role === "extra" && (
          <Segmented
            label="Side"
            value={first.side}
            options={SIDES}
            onChange={(side) => void send({ type: "editCharacter", character, changes: { side } })}
          />
        )}
        {alone && <Darkvision {...chosen} />}
        <KnownAs {...chosen} />
        {role !== "party" && <Tactics {...chosen} />}
        <ConditionChips {...chosen} />
        <hr />
        <div class="row">
          <Button
            look="quiet"
            icon={SquarePen}
            disabled={!alone}
            onClick={() => {
              close();
              showCharacter(character);
            }}
          >
            Open the sheet
          </Button>
          <span class="grow" />
          <Button look="danger" icon={Trash} onClick={() => sendAndClose({ type: "removeTokens", tokens })}>
            Remove
          </Button>
        </div>
      </div>
    </PopoverAt>
  );
}
