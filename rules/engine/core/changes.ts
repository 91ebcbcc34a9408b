import type { Character } from "../../records/character";
import type { Status } from "./game";
import { type Modifier, totalOf } from "./modifiers";

/** A line for each condition that changes this number. One that is borne twice, with two ends, counts once. */
export function changesTo(
  { conditions }: Character,
  what: "toHit" | "actions" | "defense" | "speed",
): Modifier[] {
  const lines: Modifier[] = [];
  for (const { changes, label } of conditions) {
    const value = changes?.[what];
    if (!value || lines.some((line) => line.label === label)) continue;
    lines.push({ id: `${what}:${label}`, source: "lasting-conditions", label, value, applies: true });
  }
  return lines;
}

export const SURRENDERED = "surrendered";
export const SURPRISED = "surprised";
export const FLED = "fled";
/** Its morale has broken, and it has yet to flee or give up. */
export const ROUTED = "routed";

/** What conditions and specials make of a character in any game. */
export function withCommonChanges(status: Status, character: Character): Status {
  const speed = Math.max(0, status.speed + totalOf(changesTo(character, "speed")));
  if (character.conditions.some(({ id }) => id === SURRENDERED))
    return { ...status, speed, reach: 0, range: 0 };
  const shots = character.specials.filter(({ test, aim }) => test === "attack" && aim === "foe");
  return { ...status, speed, range: Math.max(status.range, ...shots.map(({ range }) => range)) };
}
