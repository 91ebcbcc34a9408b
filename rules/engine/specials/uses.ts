import { rowOf } from "../../records/lookup";
import type { Special } from "../../records/special";
import type { Combatant } from "../core/combatant";
import type { Play } from "../core/play";
import { addCondition, removeCondition } from "../fight/conditions";

type Owner = Pick<Combatant, "character">;

const USED = "special-used";

/** How many times it can still be used, or undefined if there is no limit. */
export function usesLeft({ character }: Owner, { name, uses, count }: Special): number | undefined {
  if (uses === "unlimited") return undefined;
  if (uses === "total") return count;
  const used = character.conditions.find(({ id, variant }) => id === USED && variant === name)?.value ?? 0;
  return Math.max(0, (uses === "daily" ? count : 1) - used);
}

/** Uses in all are counted on the special itself. The others are a condition, which a rest takes away. */
export function setUsesLeft(play: Play, owner: Owner, special: Special, left: number): void {
  const { name, uses, count } = special;
  if (uses === "unlimited") return;
  if (uses === "total") {
    const index = owner.character.specials.indexOf(special);
    const character = rowOf(play.state, "characters", owner.character.id);
    if (index < 0) return;
    const specials = character.specials.with(index, { ...special, count: Math.max(0, left) });
    play.put("characters", [{ ...character, specials }]);
    return;
  }
  const value = (uses === "daily" ? count : 1) - Math.max(0, left);
  const expires = uses === "daily" ? "rest" : "fight-end";
  if (value > 0) addCondition(play, owner, { id: USED, variant: name, label: "Used", value, expires });
  else removeCondition(play, owner, ({ id, variant }) => id === USED && variant === name);
}

export function whyUsedUp(owner: Owner, special: Special): string | undefined {
  if (usesLeft(owner, special) !== 0) return undefined;
  if (special.uses === "recharge") return `${special.name} has not come back yet.`;
  return special.uses === "daily"
    ? `${special.name} is used up until a rest.`
    : `No ${special.name} is left.`;
}

const TRIED = "special-tried";

export function wasTriedOn({ character }: Owner, { name, once }: Special): boolean {
  return once && character.conditions.some(({ id, variant }) => id === TRIED && variant === name);
}

export function recordTry(play: Play, target: Owner, { name, once }: Special): void {
  if (once) addCondition(play, target, { id: TRIED, variant: name, label: "Tried", expires: "fight-end" });
}
