// Each word of the vocabulary has one entry here, from which both its description and its editor are made.
import type { Character } from "../../../records/character";
import type { Step } from "../../../records/features/feature";
import type { Mechanic } from "../../core/game";
import type { State } from "../../core/state";
import type { Item } from "../../forms/form-values";

export type Family = "feature" | "passive" | "trigger" | "activity" | "step" | "requirement" | "option";

/** What a sentence calls those whom it speaks of. */
export interface Names {
  self: string;
  target: string;
  /** What a requirement looks at: "the roll" or "the damage". */
  matter: string;
  /** When damage is halved: "on a miss". */
  avoided: string;
}

export interface Context extends Names {
  state: State;
  /** The editor also shows what is still to be filled in. */
  editing?: boolean;
  inCondition?: boolean;
  /** The GM puts it on by hand, so it has no user. */
  byHand?: boolean;
  /** What a weapon brings has no action of its own. */
  onWeapon?: boolean;
  /** It has passives and triggers alone, as a technique or an injury does. */
  onlyEffects?: boolean;
  /** A hazard has no user and no cost, and a zone's has no aim either. */
  hazard?: "anywhere" | "zone";
  /** The character whose own numbers stand in for the figures that amounts name. */
  owner?: Character;
  /** Puts what is known in place of a step's figures, such as the dice of the slot that is picked. */
  settle?(step: Step): Step;
  /** The event of the trigger that the sentence is part of. */
  event?: string;
}

export interface Choice {
  value: string | boolean | undefined;
  label: string;
  /** What the sentence says, if not the label. */
  says?: string;
  needs?: Mechanic;
}

export type Choices = Choice[] | ((context: Context) => Choice[]);

/** A common thing to add, made of several words. `add` gives the fields to change. */
export interface Shortcut {
  label: string;
  add(word: Item): Item;
}

/** With `open`, the GM may also type a term that is not among the options. */
export type Control =
  | { kind: "number"; min: number; max: number; signed?: boolean; decimal?: boolean }
  | { kind: "numbers" }
  | { kind: "amount"; signed?: boolean }
  | { kind: "text"; long?: boolean }
  | { kind: "one"; options: Choices; open?: boolean }
  | { kind: "several"; options: Choices; open?: boolean; join: "and" | "or" }
  | {
      kind: "nested";
      family: Family;
      join?: "or";
      within?(word: Item, context: Context): Partial<Context>;
      shortcuts?: Shortcut[];
    }
  | { kind: "flag" };

/** A field of a word, and the control that edits it. */
export type Slot = Control & {
  label: string;
  /** The value that it gets when its clause is added. Without it, its first option. */
  start?: unknown;
  /** The editor shows its clause even while it is empty. */
  always?: boolean | ((word: Item, context: Context) => boolean);
  /** What it says while it is empty. */
  empty?: string;
  needs?: Mechanic;
  /** For a control that stands for several fields. `write` gives the fields to change. */
  read?(word: Item, context: Context): unknown;
  write?(value: unknown, word: Item): Item;
};

export interface Word<Value = Item> {
  /** Its name in the editor's menus. */
  label: string;
  blank: Omit<Value, "kind">;
  /**
   * Its sentence. "{amount}" is a slot, and a clause in square brackets shows while its first slot is set.
   * A line break starts a new sentence. "a(n)" and "round(s)" agree with the slot beside them.
   */
  text: string | ((word: Value, context: Context) => string);
  /** Its own slots. Those that many words share are in slots.ts. */
  slots?: Record<string, Slot>;
  needs?: Mechanic;
  /** Whether the editor offers it at this place. */
  fits?(context: Context): boolean;
}

/** One entry for each kind, so that a kind without a sentence does not compile. */
export type Words<Value extends { kind: string }> = {
  [Kind in Value["kind"]]: Word<Extract<Value, { kind: Kind }>>;
};
