import { signal } from "@preact/signals";
import type { Special } from "../../../../rules/records/special";

export interface Attempt {
  stunt: Special;
  /** Whom it is meant for, if that is known already. */
  target?: string;
}

/** The stunt whose form is open. */
export const stuntInMaking = signal<Attempt>();
