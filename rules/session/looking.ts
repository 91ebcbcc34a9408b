// Opening an encounter is a step like any other, except while there is something to redo, which a step would end.
// Then it is only a look: the history stays at its home encounter, and goes back there to undo or redo.
import type { State } from "../engine/core/state";
import { campaignOf } from "../records/lookup";
import type { Change } from "../records/tables";

/** The change that opens this encounter and does nothing else. */
export function opening(state: State, encounter: string | undefined): Change[] {
  const before = campaignOf(state);
  if (encounter === undefined || encounter === before.encounter) return [];
  return [{ table: "campaign", id: before.id, before, after: { ...before, encounter } }];
}
