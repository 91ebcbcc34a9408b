/** What an action is expected to do to one creature. The unit of worth is felling a foe. */
import type { Combatant } from "../../engine/core/combatant";

/** Whatever an action does besides damage. */
export interface Effect {
  chance: number;
  worth: number;
  /** The conditions that it leaves on the target, and on the actor. It is worthless if they are there already. */
  onTarget?: string[];
  onActor?: string[];
  /** How many turns it lasts. */
  turns?: number;
  /** It takes only a target with at most so many HP. */
  mostHp?: number;
  /** It betters the actor’s own attacks. */
  boosts?: boolean;
  /** What it adds to the actor’s next roll to hit this target. */
  bonus?: number;
  /** It keeps the target from regenerating. */
  stopsHealing?: boolean;
  /** It puts the target beyond the actor’s reach while it lasts, as a banishment does. */
  outOfReach?: boolean;
  /** A blow ends it, as it does a sleep. */
  isBrittle?: boolean;
  /** How many cells it pushes. */
  push?: number;
}

/** The damage is known by its chance of being none, its mean and the mean of its square, which is all that adding takes. */
export interface Outlook {
  none: number;
  mean: number;
  square: number;
  effects: Effect[];
}

/** An outlook, with so much added to the roll to hit. */
export type Estimate = (shift: number) => Outlook;

export const NOTHING: Outlook = { none: 1, mean: 0, square: 0, effects: [] };

export function damaging(mean: number, variance = 0): Outlook {
  return mean > 0 ? { none: 0, mean, square: mean * mean + variance, effects: [] } : NOTHING;
}

export function causing(effect: Omit<Effect, "chance">): Outlook {
  return { ...NOTHING, effects: [{ ...effect, chance: 1 }] };
}

/** All of these happen. */
export function allOf(outlooks: readonly Outlook[]): Outlook {
  return outlooks.reduce(
    (one, other) => ({
      none: one.none * other.none,
      mean: one.mean + other.mean,
      square: one.square + other.square + 2 * one.mean * other.mean,
      effects: [...one.effects, ...other.effects],
    }),
    NOTHING,
  );
}

/** One of these happens, or else nothing. */
export function oneOf(ways: readonly { chance: number; outlook: Outlook }[]): Outlook {
  const total: Outlook = { ...NOTHING, effects: [] };
  for (const { chance, outlook } of ways) {
    total.none -= chance * (1 - outlook.none);
    total.mean += chance * outlook.mean;
    total.square += chance * outlook.square;
    for (const effect of outlook.effects) total.effects.push({ ...effect, chance: chance * effect.chance });
  }
  return total;
}

/** Taking all but the last of a foe's HP is worth so much. */
const WOUNDING = 0.7;

/** Damage is taken to be spread evenly round its mean. */
export function worthOfDamage({ none, mean, square }: Outlook, hp: number): number {
  const chance = 1 - none;
  if (chance < 1e-6) return 0;
  const usual = mean / chance;
  const spread = Math.max(0.5, Math.sqrt(3 * Math.max(0, square / chance - usual * usual)));
  const fells = Math.max(0, Math.min(1, 0.5 + (usual - hp + 0.5) / (2 * spread)));
  return chance * (fells + (1 - fells) * WOUNDING * Math.min(1, usual / hp));
}

const bearsAny = ({ character }: Combatant, ids: string[] | undefined) =>
  ids !== undefined && character.conditions.some(({ id }) => ids.includes(id));

export function worthOf(outlook: Outlook, actor: Combatant, target: Combatant): number {
  const hp = Math.max(1, target.status.hp);
  const wounds = worthOfDamage(outlook, hp);
  let effects = 0;
  for (const { chance, worth, onTarget, onActor, mostHp = Infinity } of outlook.effects) {
    const isWasted = worth > 0 && (hp > mostHp || bearsAny(target, onTarget) || bearsAny(actor, onActor));
    if (!isWasted) effects += chance * worth;
  }
  return wounds + Math.min(1, effects) * (1 - wounds);
}
