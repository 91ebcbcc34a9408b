import { ArrowUp, Check, Ellipsis, Plus } from "lucide-preact";
import {
  blanksOf,
  type Filled,
  isInGame,
  nestedIn,
  type Sentence,
  startOf,
  withSlot,
} from "../../../rules/engine/features/sentences/sentence";
import type { Context } from "../../../rules/engine/features/sentences/words";
import type { Item } from "../../../rules/engine/forms/form-values";
import { Button, Menu, MenuItem } from "../ui";

export interface Editing {
  word: Item;
  context: Context;
  onChange(word: Item): void;
}

interface AdderProps extends Editing {
  filled: Filled;
  label: string;
  /** Nothing happens until it is used, so it stands out. */
  urgent?: boolean;
}

/** Adds a word to a slot that holds words: a step, a requirement, a passive or a trigger. */
export function Adder({ filled, label, urgent, word, context, onChange }: AdderProps) {
  if (filled.slot.kind !== "nested") return null;
  const { family } = filled.slot;
  const inner = nestedIn(filled, word, context);
  const blanks = blanksOf(family, inner.context);
  const add = (blank: Item) =>
    onChange(withSlot(word, filled, family === "activity" ? blank : [...inner.words, blank]));
  const button = { icon: Plus, look: urgent ? "plain" : "quiet", class: "adder" } as const;
  const [only] = blanks;
  if (only && blanks.length === 1) {
    return (
      <Button {...button} onClick={() => add(only.blank)}>
        {label}
      </Button>
    );
  }
  return (
    <Menu {...button} label={label}>
      {filled.slot.shortcuts?.map(({ label: name, add: added }) => (
        <MenuItem key={name} onSelect={() => onChange({ ...word, ...added(word) })}>
          {name}
        </MenuItem>
      ))}
      {blanks.map(({ label: name, blank }) => (
        <MenuItem key={name} onSelect={() => add(blank)}>
          {name}
        </MenuItem>
      ))}
    </Menu>
  );
}

interface MoreProps extends Editing {
  label: string;
  clauses: Sentence["clauses"];
  /** With words on its button, and not just dots. */
  face?: string;
  onMoveUp?(): void;
}

/** Switches a word's optional clauses on and off. */
export function MoreMenu({ label, face, clauses, word, context, onChange, onMoveUp }: MoreProps) {
  const offered = clauses.filter(({ slot, isSet }) => isSet || isInGame(context, slot));
  if (offered.length === 0 && !onMoveUp) return null;
  return (
    <Menu label={label} face={face} icon={face ? Plus : Ellipsis} look="quiet" class="adder" bare={!face}>
      {offered.map((clause) => (
        <MenuItem
          key={clause.key}
          aside={clause.isSet && <Check size={16} aria-label="On" />}
          onSelect={() =>
            onChange(withSlot(word, clause, clause.isSet ? undefined : startOf(clause, context)))
          }
        >
          {clause.slot.label}
        </MenuItem>
      ))}
      {onMoveUp && (
        <MenuItem icon={ArrowUp} onSelect={onMoveUp}>
          Move up
        </MenuItem>
      )}
    </Menu>
  );
}
