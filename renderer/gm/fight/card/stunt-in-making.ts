import { signal } from "@preact/signals";
import type { Feature } from "../../../../rules/records/features/feature";

export interface Attempt {
  stunt: Feature;
  /** Whom it is meant for, if that is known already. */
  target?: string;
}

/** The stunt whose form is open. */
export const stuntInMaking = signal<Attempt>();
