import { signal } from "@preact/signals";
import { ArrowDownToLine, Minus, Plus, SquarePen, Trash, X } from "lucide-preact";
import type { Command } from "../../../rules/engine/commands";
import type { Combatant } from "../../../rules/engine/fight/combatant";
import { conditionOn } from "../../../rules/engine/fight/conditions";
import type { Mark } from "../../../rules/engine/rules/rule";
import { rulesOn } from "../../../rules/engine/rules/rules-on";
import { counted } from "../../../rules/engine/words";
import type { Point } from "../../../rules/geometry";
import { GameIcon } from "../../shared/game-icon";
import { showCharacter } from "../navigation";
import { combatants, send, state } from "../store";
import { Button, IconButton, PopoverAt, Segmented, Switch } from "../ui";
import { selection } from "./selection";

const PRESENCES = [
  { value: "shown", label: "Shown", note: "On the TV" },
  { value: "hidden", label: "Hidden", note: "In play, but not on the TV" },
  { value: "staged", label: "Staged", note: "Counts for nothing until revealed" },
] as const;

const SIDES = [
  { value: "party", label: "Ally" },
  { value: "foes", label: "Foe" },
  { value: "neutral", label: "Neutral" },
] as const;

const HEIGHT_STEP = 10;

/** The first of the selection shows the present values; changes go to all of it. */
interface Chosen {
  first: Combatant;
  tokens: string[];
}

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

/** A graded condition goes up one with each click, and off after its highest. */
function MarkChip({ mark: { condition, max }, first, tokens }: Chosen & { mark: Mark }) {
  const present = conditionOn(first, condition.id);
  const value = (present?.value ?? 0) + 1;
  const comesOff = present && value > (max ?? 0);
  const command: Command = comesOff
    ? { type: "unmark", tokens, condition: condition.id, variant: present.variant }
    : { type: "mark", tokens, condition: condition.id, value };
  return (
    <button
      type="button"
      class="chip"
      aria-pressed={present !== undefined}
      onClick={() => void send(command)}
    >
      {condition.icon && <GameIcon name={condition.icon} size={14} />}
      {condition.label} {max && present?.value}
    </button>
  );
}

function Conditions(chosen: Chosen) {
  const marks = rulesOn(state.value).flatMap((rule) => rule.marks ?? []);
  const isPlainMark = (id: string) => marks.some(({ condition, max }) => condition.id === id && !max);
  const clearable = chosen.first.character.conditions.filter(({ id, icon }) => icon && !isPlainMark(id));
  if (marks.length + clearable.length === 0) return null;
  return (
    <>
      <h3 class="eyebrow">Conditions</h3>
      <div class="chips">
        {marks.map((mark) => (
          <MarkChip key={mark.condition.id} mark={mark} {...chosen} />
        ))}
        {clearable.map(({ id, variant, label }) => (
          <button
            type="button"
            class="chip"
            onClick={() => void send({ type: "unmark", tokens: chosen.tokens, condition: id, variant })}
          >
            <X size={12} /> Clear {label.toLowerCase()}
          </button>
        ))}
      </div>
    </>
  );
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
        <Conditions {...chosen} />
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
