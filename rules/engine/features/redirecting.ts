// An attack that its target turns on someone else.

import { intentSchema, type Plan } from "../core/action";
import { type Combatant, combatantOf, combatantsIn, isOut } from "../core/combatant";
import type { FightEvent } from "../core/events";
import type { State } from "../core/state";
import { optionFor } from "../dice/questions";
import { situationFor } from "../fight/board";
import type { Run } from "./use";

function planAgain(state: State, { attack }: FightEvent, target: Combatant): Plan | undefined {
  if (!attack) return undefined;
  const { weapon } = attack.intent.choices;
  const choices: Record<string, string> = weapon ? { weapon } : {};
  const intent = intentSchema.parse({
    actor: attack.actor.id,
    target: target.id,
    action: "trigger",
    choices,
  });
  const situation = situationFor(state, intent, target, true);
  return attack.ofFeature
    ? state.game.combat.planFeatureAttack(situation, { ...attack.ofFeature, followThrough() {} })
    : state.game.combat.planWeaponAttack(situation, attack.weaponName);
}

/** Those outside the target's side whom the attack could be made on instead. */
export function othersInReach(state: State, event: FightEvent): Combatant[] {
  const { subject, other: attacker = subject } = event;
  return combatantsIn(state, subject.token.encounter)
    .filter((each) => each.id !== subject.id && each.id !== attacker.id && each.side !== subject.side)
    .filter((each) => !isOut(each) && each.token.presence === "shown")
    .filter((each) => {
      const plan = planAgain(state, event, each);
      return plan && !plan.objection && !plan.missile;
    });
}

export function redirect({ play, event, user, feature }: Run): void {
  if (!event) return;
  const others = othersInReach(play.state, event);
  const picked = play.pick(`${feature.name}: on whom?`, others.map(optionFor), user.id);
  if (picked) planAgain(play.state, event, combatantOf(play.state, picked))?.resolve(play);
}
