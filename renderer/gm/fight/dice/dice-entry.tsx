import { Dices } from "lucide-preact";
import { calledBonus } from "../../../../rules/engine/core/called-totals";
import { describeDice } from "../../../../rules/engine/dice/dice";
import { state } from "../../store";
import { Button } from "../../ui";
import type { DiceForm, DiceSlot } from "./dice-form";
import "./dice.css";

/** What a number in the field stands for: "1d20+5" where totals are called, and otherwise "2d6". */
function plainDice(slot: DiceSlot): string {
  const { count, sides } = slot.dice;
  return describeDice({ count, sides }, calledBonus(state.value, slot));
}

/** `inGroup`: it is one of several, and the arrow keys go between them. */
export function DiceField({ slot, inGroup }: { slot: DiceSlot; inGroup?: boolean }) {
  function press(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const { key, currentTarget } = event;
    if (inGroup && (key === "ArrowUp" || key === "ArrowDown")) slot.step(key === "ArrowUp" ? -1 : 1);
    else if (key === "Enter" && currentTarget.value !== "") slot.finish();
    else return;
    event.preventDefault();
  }
  return (
    <input
      ref={slot.hold}
      class="dice-input"
      data-dice
      inputMode="numeric"
      maxLength={400}
      aria-label={inGroup ? slot.prompt : `Real dice: ${describeDice(slot.dice)}`}
      aria-invalid={slot.problem !== undefined}
      placeholder={inGroup ? plainDice(slot) : `or ${plainDice(slot)}`}
      value={slot.text}
      onInput={(event) => slot.type(event.currentTarget.value)}
      onKeyDown={press}
      onFocus={slot.noteFocus}
    />
  );
}

/** How the text was read, or why it could not be. */
export function Reading({ slot: { read, problem } }: { slot: DiceSlot }) {
  if (problem) {
    return (
      <small class="reading problem" role="alert">
        {problem}
      </small>
    );
  }
  if (!read || !("reading" in read)) return null;
  return (
    <small class="reading" data-odd={read.isOdd}>
      {read.reading}
    </small>
  );
}

function verbFor(slots: DiceSlot[]): string {
  const typed = slots.filter(({ read }) => read).length;
  if (typed === 0) return "Roll";
  return typed < slots.length ? "Roll the rest" : "Use these";
}

interface DiceEntryProps {
  form: DiceForm;
  /** The tokens whose fields stand elsewhere on the card. */
  placed?: string[];
  anyway?: boolean;
}

/** The button that rolls, with a field for each roll that can be typed instead. */
export function DiceEntry({ form: { slots, submit }, placed = [], anyway }: DiceEntryProps) {
  const only = slots.length === 1 ? slots[0] : undefined;
  const lines = only ? [] : slots.filter(({ token = "" }) => !placed.includes(token));
  return (
    <>
      {lines.length > 0 && (
        <ul class="dice-lines">
          {lines.map((slot) => (
            <li key={slot.key} class="row">
              <span class="grow">
                {slot.prompt}
                <Reading slot={slot} />
              </span>
              <DiceField slot={slot} inGroup />
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        <Button
          look={anyway ? "plain" : "primary"}
          class="grow"
          icon={Dices}
          shortcut="Enter"
          onClick={submit}
        >
          {verbFor(slots)}
          {anyway && " anyway"}
        </Button>
        {only && <DiceField slot={only} />}
      </div>
      {only && (
        <p class="lone-reading" aria-live="polite">
          <Reading slot={only} />
        </p>
      )}
    </>
  );
}
