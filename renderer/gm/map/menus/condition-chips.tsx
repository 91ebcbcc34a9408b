import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Command } from "../../../../rules/commands";
import type { Combatant } from "../../../../rules/engine/core/combatant";
import type { Mark } from "../../../../rules/engine/core/rule";
import { marksOn } from "../../../../rules/engine/core/rules-on";
import { conditionOn, isNamed } from "../../../../rules/engine/fight/conditions";
import { GameIcon } from "../../../shared/game-icon";
import { campaign, send, state } from "../../store";

const MOST_OWN_OFFERED = 3;

/** By id. The game's other conditions wait behind one chip, unless they are borne. */
const USUAL = ["prone", "blinded", "frightened", "poisoned", "stunned", "off-guard", "unaware", "torch"];

/** The first of the selection shows the present values; changes go to all of it. */
export interface Chosen {
  first: Combatant;
  tokens: string[];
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

export function ConditionChips(chosen: Chosen) {
  const [showsAll, setShowsAll] = useState(false);
  const marks = marksOn(state.value).toSorted((a, b) => a.condition.label.localeCompare(b.condition.label));
  const offered = marks.filter(
    ({ condition: { id } }) => showsAll || USUAL.includes(id) || conditionOn(chosen.first, id),
  );
  const isBorne = (name: string) => chosen.first.character.conditions.some((each) => isNamed(each, name));
  const own = campaign.value.conditions.slice(0, MOST_OWN_OFFERED).filter(({ name }) => !isBorne(name));
  const isPlainMark = (id: string) => marks.some(({ condition, max }) => condition.id === id && !max);
  const clearable = chosen.first.character.conditions.filter(({ id, icon }) => icon && !isPlainMark(id));
  if (marks.length + clearable.length === 0) return null;
  return (
    <>
      <h3 class="eyebrow">Conditions</h3>
      <div class="chips">
        {offered.map((mark) => (
          <MarkChip key={mark.condition.id} mark={mark} {...chosen} />
        ))}
        {own.map((terms) => (
          <button
            type="button"
            class="chip"
            onClick={() => void send({ type: "putCondition", tokens: chosen.tokens, terms })}
          >
            {terms.name}
          </button>
        ))}
        {offered.length < marks.length && (
          <button type="button" class="chip muted" onClick={() => setShowsAll(true)}>
            {marks.length - offered.length} more…
          </button>
        )}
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
