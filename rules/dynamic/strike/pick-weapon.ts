import { type Choice, choice, type Situation } from "../../engine/actions/action";
import { inReach } from "../../geometry";
import { MOST_INCREMENTS } from "../core/range";
import { isDropped, weaponInHand, weaponsAtHand, weaponsOf } from "../core/weapons";
import type { Weapon } from "../sheet/sheet";
import type { Occasion } from "./strike";

interface Pick {
  weapon: Weapon;
  ranged: boolean;
  choice?: Choice;
}

/** What the GM picked; or else a melee weapon that reaches, then one that carries, the one in hand first. */
export function pickWeapon(
  { board, intent, actor, target }: Situation,
  occasion: Occasion,
  feet: number,
): Pick {
  const { character } = actor;
  const all = weaponsOf(character);
  const reaches = (weapon: Weapon) => inReach(board, actor.figure, target.figure, weapon.reach);
  const mayShoot = occasion === "basic";
  const carries = (weapon: Weapon) => mayShoot && weapon.range * MOST_INCREMENTS >= Math.max(feet, 1);

  const inHand = weaponInHand(character);
  const ready = weaponsAtHand(character).toSorted((a, b) => Number(b === inHand) - Number(a === inHand));
  const arms = ready.filter(({ traits }) => !traits.includes("unarmed"));
  const sensible = arms.find(reaches) ?? ready.find(reaches) ?? ready.find(carries) ?? ready[0];

  const options = all.map((weapon, index) => ({
    value: String(index),
    label: weapon.name,
    closed: isDropped(character, weapon) ? "Dropped" : undefined,
  }));
  const picked = choice(
    intent,
    { id: "weapon", label: "Weapon", options },
    String(sensible && all.indexOf(sensible)),
  );
  const weapon = all[Number(picked.value)] ?? all[0];
  const ranged = weapon.range > 0 && (weapon.reach === 0 || (mayShoot && !reaches(weapon)));
  return { weapon, ranged, choice: all.length > 1 ? picked : undefined };
}
