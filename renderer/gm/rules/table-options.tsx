import { callsTotals } from "../../../rules/engine/core/called-totals";
import type { Game } from "../../../rules/engine/core/game";
import { DIAGONALS } from "../../../rules/views/paper/printout";
import { campaign, send, state } from "../store";
import { Button, Segmented, Switch } from "../ui";

const SIDES = [
  { side: "party", label: "Party" },
  { side: "foes", label: "Foes" },
  { side: "neutral", label: "Neutrals" },
] as const;

const DIAGONAL_OPTIONS = [
  { value: "equal", label: "5, 5, 5" },
  { value: "alternating", label: "5, 10, 5" },
] as const;

const TYPED_ROLLS = [
  { value: "total", label: "The total" },
  { value: "dice", label: "The dice alone" },
] as const;

/** The turn order is a choice apart, and does not stop a preset from being the one in use. */
function isInUse({ rules }: Game["presets"][number]): boolean {
  const optional = state.value.game.rules.filter(({ core, turnOrder }) => !core && !turnOrder);
  return optional.every(({ id }) => campaign.value.rules.includes(id) === rules.includes(id));
}

export function Presets() {
  return (
    <fieldset class="presets row grow" aria-label="Presets">
      {state.value.game.presets.map((preset) => (
        <Button
          key={preset.title}
          aria-pressed={isInUse(preset)}
          onClick={() => send({ type: "useRules", rules: preset.rules })}
        >
          {preset.title}
        </Button>
      ))}
    </fieldset>
  );
}

export function TableOptions() {
  const { diagonals, typedDice, suggestions = true } = campaign.value;
  const areTotals = callsTotals(state.value);
  return (
    <dl class="table-options">
      <dt>Diagonals</dt>
      <dd class="row">
        <Segmented
          label="Diagonals"
          options={DIAGONAL_OPTIONS}
          value={diagonals}
          onChange={(chosen) => send({ type: "editCampaign", diagonals: chosen })}
        />
        <span class="muted">{DIAGONALS[diagonals]}, on squares.</span>
      </dd>
      <dt>Real dice</dt>
      <dd>
        <fieldset class="row" aria-label="Real dice">
          {SIDES.map(({ side, label }) => (
            <Switch
              key={side}
              on={typedDice.includes(side)}
              onChange={(typed) => send({ type: "setDice", side, typed })}
            >
              {label}
            </Switch>
          ))}
          <span class="muted">These sides roll at the table, and you type what they roll.</span>
        </fieldset>
      </dd>
      <dt>Typed rolls</dt>
      <dd class="row">
        <Segmented
          label="Typed rolls"
          options={TYPED_ROLLS}
          value={areTotals ? "total" : "dice"}
          onChange={(chosen) => send({ type: "editCampaign", callsTotals: chosen === "total" })}
        />
        <span class="muted">
          {areTotals
            ? "Players add their sheet’s bonus. Riposte adds only what the situation gives."
            : "Players call what the dice show. Riposte adds every bonus."}
        </span>
      </dd>
      <dt>Foes</dt>
      <dd class="row">
        <Switch on={suggestions} onChange={(on) => send({ type: "editCampaign", suggestions: on })}>
          Suggest their turns
        </Switch>
        <span class="muted">Enter plays the suggestion. The TV never shows it.</span>
      </dd>
    </dl>
  );
}
