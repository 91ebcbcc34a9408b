import type { Profile, Sheet } from "../../records/character";
import type { Feature } from "../../records/features/feature";
import type { FormSection } from "../forms/forms";

/** In characters. The whole of a large bestiary is about a tenth of this. */
export const LONGEST_PASTE = 5_000_000;

export interface Passage {
  text: string;
  understood: boolean;
}

/** One creature from a pasted text. */
export interface Reading {
  profile: Profile;
  /** Its part of the text, without markup. */
  passages: Passage[];
  /** What was worked out or is missing, for the GM to check. */
  remarks: string[];
}

/** The part of a game that is too large to load at start-up. */
export interface Library {
  /** The whole stock, in place of the game's `stockFoes`. */
  foes(): Profile[];
  /** Ready-made spells, potions and other features. */
  features(): Feature[];
  /** What a foe can be searched by, besides its name. Either may be empty. */
  classify(sheet: Sheet): { kind: string; challenge: string };
  /** What beating this foe is worth. */
  experienceFor(sheet: Sheet): number;
  /** The sheet's form, with ready-made weapons and armor worked out for this sheet. */
  stocked(form: FormSection[], sheet: Sheet): FormSection[];
  /** Refuses a text that holds no stat block. */
  readStatBlocks(text: string): Reading[];
}
