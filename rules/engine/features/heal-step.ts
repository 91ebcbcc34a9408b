import type { StepOf } from "../../records/features/feature";
import { type Combatant, combatantOf } from "../core/combatant";
import { rangeOfFormula } from "../dice/formula";
import { inflict } from "../fight/effects";
import { hasKnack } from "../passives/passives";
import { poolNamed, setLeft } from "./resources";
import { formulaOf, type Run, rollOnce } from "./use";

/** Spends up to so many of the feature's uses, of which paying for it has taken the first. Gives how many. */
function drawUses({ play, user, feature }: Run, wanted: number): number {
  const { character } = combatantOf(play.state, user.id);
  const pool = poolNamed(play.state, character, feature.name);
  if (!pool) return wanted;
  const drawn = Math.min(wanted, pool.left + 1);
  setLeft(play, character, pool, pool.left + 1 - drawn);
  return drawn;
}

function healingKindOf({ play, feature }: Run, step: StepOf<"heal">): string | undefined {
  const isMagic = feature.kind === "spell" || feature.kind === "item";
  return step.type || (isMagic ? play.state.game.combat.spellHealing : undefined);
}

function roomToHeal({ upToHalf }: StepOf<"heal">, { status: { hp, maxHp } }: Combatant): number {
  return Math.max(0, (upToHalf ? Math.floor(maxHp / 2) : maxHp) - hp);
}

export function heal(run: Run, step: StepOf<"heal">, patient: Combatant): void {
  const { play, user } = run;
  const kind = healingKindOf(run, step);
  const isBest = kind !== "temporary" && hasKnack({ state: play.state, self: patient }, "best-healing");
  let rolled = isBest
    ? rangeOfFormula(formulaOf(play.state, run, step)).most
    : rollOnce(run, step, "healing");
  if (step.fromUses) rolled = drawUses(run, Math.min(rolled, roomToHeal(step, patient)));
  if (step.upToHalf) rolled = Math.min(rolled, roomToHeal(step, patient));
  // Dice that come to nothing still heal 1, but a share of no damage heals nothing.
  if (rolled > 0 || !step.amount.includes("damage"))
    inflict(play, user, { target: patient.id, healing: Math.max(1, rolled), kind });
}

/** In even shares, so that all the fallen come round. What one has no room for goes to the others. */
export function shareHealing(run: Run, step: StepOf<"heal">, patients: readonly Combatant[]): void {
  const leastHurtFirst = patients.toSorted((a, b) => roomToHeal(step, a) - roomToHeal(step, b));
  let left = rollOnce(run, step, "healing");
  for (const [index, patient] of leastHurtFirst.entries()) {
    const healing = Math.min(roomToHeal(step, patient), Math.floor(left / (patients.length - index)));
    left -= healing;
    if (healing > 0)
      inflict(run.play, run.user, { target: patient.id, healing, kind: healingKindOf(run, step) });
  }
}
