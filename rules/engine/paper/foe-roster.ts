import { combatantsIn } from "../fight/combatant";
import type { State } from "../records/state";
import { type Health, healthOf, type PrintedSheet, sheetOf } from "./character-sheet";

/** Foes with the same name and figures share one entry, and each has its own HP boxes. */
export interface FoeKind extends Pick<PrintedSheet, "name" | "portrait" | "size" | "summary"> {
  members: { number?: number; health: Health }[];
}

export function foesIn(state: State, encounter: string): FoeKind[] {
  const kinds = new Map<string, FoeKind>();
  for (const { character, token, status } of combatantsIn(state, encounter)) {
    if (character.role === "party") continue;
    const { name, portrait, size, summary } = sheetOf(state, character);
    const likeness = JSON.stringify([name, size, summary]);
    const kind = kinds.get(likeness) ?? { name, portrait, size, summary, members: [] };
    kind.members.push({ number: token.number, health: healthOf(status) });
    kinds.set(likeness, kind);
  }
  return [...kinds.values()];
}
