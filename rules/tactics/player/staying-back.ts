import type { Action } from "../../engine/core/action";
import { isLimited } from "../../engine/features/resources";
import type { Step } from "./step";
import type { TurnContext } from "./turn-context";

/** A cantrip on the way is no sign of a caster: a hag mocks only until she can claw. */
export const isScarceSpell = ({ feature }: Action) => feature?.kind === "spell" && isLimited(feature);

/** Whether one who has done its deed for the turn has no reason to go nearer: it fights from afar, and has a foe in sight. */
export function staysBack(context: TurnContext, hasAttacked: boolean, steps: readonly Step[]): boolean {
  const { actor, kind, survey } = context;
  if ((!hasAttacked && context.actions > 0) || context.hasAura()) return false;
  if (hasAttacked && context.prefersRange()) return true;
  const taken = steps.flatMap(({ intent }) => kind.actions().find(({ id }) => id === intent?.action) ?? []);
  if (taken.some(({ serves }) => serves === "speed")) return false;
  const hasCastOrAimed = taken.some(
    (action) => action.cost > 0 && (isScarceSpell(action) || kind.isRooted(action)),
  );
  const fightsFromAfar = context.prefersRange() || (hasAttacked && hasCastOrAimed);
  return fightsFromAfar && context.foes().some((foe) => survey.cover(actor.figure, foe.figure) !== "full");
}
