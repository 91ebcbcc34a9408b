import { counted } from "../../../../rules/basics/words";
import type { Combatant } from "../../../../rules/engine/core/combatant";
import { actor, hovered, selection } from "../../map/state/selection";
import { card } from ".";

/** Whoever is pointed at, unless that is one of several selected; else the target, the selection, or who is up. */
export function subjects(): readonly Combatant[] {
  const pointedAt = hovered.value ?? card.target.value;
  if (pointedAt && !selection.value.includes(pointedAt)) return [pointedAt];
  return chosen();
}

/** The selection, or else whoever is up. */
export function chosen(): readonly Combatant[] {
  return selection.value.length > 0 ? selection.value : [actor.value].filter((each) => each !== undefined);
}

export function nameOfAll(who: readonly Combatant[]): string {
  if (who.length === 1 && who[0]) return who[0].name;
  const areHeroes = who.every(({ character }) => character.role === "party");
  return areHeroes ? `${who.length} of the party` : counted(who.length, "token");
}
