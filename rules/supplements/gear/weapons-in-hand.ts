import { type Combatant, combatantOf } from "../../engine/core/combatant";
import type { Play } from "../../engine/core/play";
import { addCondition, conditionOn, removeCondition } from "../../engine/fight/conditions";
import { recount } from "../../engine/fight/gear";
import type { Character } from "../../records/character";
import type { Condition } from "../../records/condition";
import { type GearLine, gearLines } from "../../records/gear";

/** Every game lists these under `weapons` on its sheet, with fields of its own beside the name. */
export interface NamedWeapon {
  name: string;
}

export const DROPPED = "dropped";
const WIELDING = "wielding";

export function listedWeapons({ sheet }: Character): NamedWeapon[] {
  return sheet.weapons as NamedWeapon[];
}

/** A weapon that is out of its owner's hands stays on the sheet. Of twins, the value says how many are. */
export function dropped(name: string, count = 1): Condition {
  const badge = { label: `Dropped: ${name}`, icon: "drop-weapon", ...(count > 1 && { value: count }) };
  return { id: DROPPED, variant: name, expires: "never", ...badge };
}

function droppedCount({ conditions }: Character, name: string): number {
  const condition = conditions.find(({ id, variant }) => id === DROPPED && variant === name);
  return condition ? (condition.value ?? 1) : 0;
}

export function isDropped(character: Character, weapon: NamedWeapon): boolean {
  const count = droppedCount(character, weapon.name);
  if (count === 0) return false;
  const twins = listedWeapons(character).filter(({ name }) => name === weapon.name);
  return twins.slice(0, count).includes(weapon);
}

/** Of those that can be held: the one last used, or else the first. */
export function weaponInHand<Weapon extends NamedWeapon>(
  character: Character,
  holdable: readonly Weapon[],
): Weapon | undefined {
  const held = holdable.filter((weapon) => !isDropped(character, weapon));
  const last = conditionOn({ character }, WIELDING)?.details?.weapon;
  return held.find(({ name }) => name === last) ?? held[0];
}

export function wield(play: Play, wielder: Combatant, weapon: string): void {
  addCondition(play, wielder, { id: WIELDING, label: "Wielding", expires: "fight-end", details: { weapon } });
}

/** The line of gear that says how many of a weapon are carried in all: "3 javelins". */
export function sheafOf({ gear }: Character, weapon: string): Required<GearLine> | undefined {
  const names = [weapon, `${weapon}s`].map((name) => name.toLowerCase());
  const { name, count } = gearLines(gear).find((line) => names.includes(line.name.toLowerCase())) ?? {};
  return name && count !== undefined ? { name, count } : undefined;
}

export function loseOne(play: Play, { id }: Combatant, weapon: string): void {
  const holder = combatantOf(play.state, id);
  const sheaf = sheafOf(holder.character, weapon);
  if (sheaf) recount(play, holder, sheaf, Math.max(0, sheaf.count - 1));
  if (sheaf && sheaf.count > 1) return;
  addCondition(play, holder, dropped(weapon, droppedCount(holder.character, weapon) + 1));
}

/** Whether one was missing, and no longer is. */
export function stopMissing(play: Play, character: Character, weapon: string): boolean {
  const count = droppedCount(character, weapon);
  if (count > 1) addCondition(play, { character }, dropped(weapon, count - 1));
  else removeCondition(play, { character }, ({ id, variant }) => id === DROPPED && variant === weapon);
  return count > 0;
}

/** Twins are told apart by identity, so a sheet that lists one object twice gets two. */
export const asSeparateWeapons = <Weapon extends NamedWeapon>(weapons: Weapon[]): Weapon[] =>
  weapons.map((weapon) => ({ ...weapon }));
