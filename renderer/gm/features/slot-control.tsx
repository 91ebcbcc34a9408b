import { Check, ChevronDown } from "lucide-preact";
import { useState } from "preact/hooks";
import {
  choiceFor,
  choicesOf,
  type Filled,
  isInGame,
  slotText,
} from "../../../rules/engine/features/sentences/sentence";
import type { Choice, Context } from "../../../rules/engine/features/sentences/words";
import { Menu, MenuItem } from "../ui";
import { TypedSlot } from "./typed-slot";

interface Props {
  filled: Filled;
  context: Context;
  onChange(value: unknown): void;
}

/** What this game offers, once each, with whatever is chosen already. */
function offered({ slot, value }: Filled, context: Context): { options: Choice[]; chosen: Choice[] } {
  const all = "options" in slot ? choicesOf(slot.options, context) : [];
  const values = slot.kind === "several" ? [value ?? []].flat() : [value];
  const chosen = values.map((each) => choiceFor(each, all));
  const options = [...all.filter((option) => isInGame(context, option)), ...chosen];
  const standsFor = ({ label }: Choice) => [...chosen, ...options].find((each) => each.label === label);
  return { options: [...new Set(options.flatMap((option) => standsFor(option) ?? []))], chosen };
}

function One({ filled, context, onChange }: Props) {
  const { options, chosen } = offered(filled, context);
  const [current] = chosen;
  if (options.length === 1) return <>{current?.label}</>;
  return (
    <select
      aria-label={filled.slot.label}
      value={current?.label}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.value)}
    >
      {options.map((option) => (
        <option key={option.label} value={option.label}>
          {(option === current && option.says) || option.label}
        </option>
      ))}
    </select>
  );
}

/** A name that can be typed, or picked from the stock. */
function OpenOne({ filled, context, onChange }: Props) {
  const { slot, value } = filled;
  const { options, chosen } = offered(filled, context);
  return (
    <span class="open-choice">
      <TypedSlot slot={slot} text={String(value ?? "")} onChange={onChange} />
      <Menu label={`Stock ${slot.label.toLowerCase()}s`} icon={ChevronDown} look="quiet" bare>
        {options
          .filter(({ label }) => label)
          .map((option) => (
            <MenuItem
              key={option.label}
              current={chosen.includes(option)}
              onSelect={() => onChange(option.value)}
            >
              {option.label}
            </MenuItem>
          ))}
      </Menu>
    </span>
  );
}

function Ticks({ filled, context, onChange }: Props) {
  const [typed, setTyped] = useState("");
  const { slot } = filled;
  const { options, chosen } = offered(filled, context);
  const wanted = typed.trim().toLowerCase();
  const found = options.filter(({ label }) => label.toLowerCase().includes(wanted));
  const isNew = wanted !== "" && !found.some(({ label }) => label.toLowerCase() === wanted);
  const shown = isNew ? [...found, { value: wanted, label: wanted }] : found;

  function toggle(option: Choice): void {
    const next = chosen.includes(option) ? chosen.filter((each) => each !== option) : [...chosen, option];
    if (next.length > 0) onChange(next.map(({ value }) => value));
    else if (slot.empty) onChange(undefined);
    setTyped("");
  }

  function takeFirst(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !shown[0]) return;
    event.stopPropagation();
    toggle(shown[0]);
  }

  return (
    <>
      {slot.kind === "several" && slot.open && (
        <input
          type="search"
          class="menu-search"
          aria-label="Search, or type your own"
          placeholder="Search, or type your own"
          maxLength={200}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onKeyDown={takeFirst}
        />
      )}
      {shown.map((option) => (
        <button
          key={option.label}
          type="button"
          class="menu-item tick"
          aria-pressed={chosen.includes(option)}
          onClick={() => toggle(option)}
        >
          <Check size={16} />
          {option.label}
        </button>
      ))}
    </>
  );
}

/** The control for one slot of a sentence. */
export function SlotControl(props: Props) {
  const { filled, context, onChange } = props;
  const { slot, value } = filled;
  if (slot.kind === "one") return slot.open ? <OpenOne {...props} /> : <One {...props} />;
  const text = slotText(filled, context);
  if (slot.kind !== "several")
    return <TypedSlot slot={slot} text={value === undefined ? "" : text} onChange={onChange} />;
  return (
    <Menu class="several" label={`${slot.label}: ${text}`} face={text}>
      <Ticks {...props} />
    </Menu>
  );
}
