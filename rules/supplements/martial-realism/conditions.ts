import type { Combatant } from "../../engine/core/combatant";
import type { Badge, Status } from "../../engine/core/game";
import type { Play } from "../../engine/core/play";
import { addCondition } from "../../engine/fight/conditions";
import { fightOf } from "../../engine/fight/fight";
import { STEP_FEET } from "../../engine/fight/movement";
import type { Condition } from "../../records/condition";
import { half, type SheetOwner, sheetOf } from "./sheet";

/** Part of the base game, since knockouts and falls leave people lying whatever rules are on. */
export const PRONE: Condition = { id: "prone", label: "Prone", icon: "kneeling", expires: "fight-end" };

export const STAND_UP = "stand-up";

export function isProne({ status }: Combatant): boolean {
  return status.posture === "prone";
}

/** Why an action that allows only a step is closed. */
export function stepObjection({ name, token }: Combatant): string | undefined {
  if (token.spent.feet <= STEP_FEET) return undefined;
  return `That allows only a ${STEP_FEET}-ft step, and ${name} has moved ${token.spent.feet} ft.`;
}

/** Leaves a step at most in the whole of this turn. */
export function limitToStep(play: Play, actor: Combatant, rule: string, label: string): void {
  if (!fightOf(play.state, actor)) return;
  addCondition(play, actor, {
    id: "step-only",
    variant: rule,
    rule,
    label,
    expires: "turn-end",
    moveLimit: STEP_FEET,
  });
}

/** However many things halve it, speed is halved once. */
export function halveSpeed(status: Status, owner: SheetOwner): Status {
  return { ...status, speed: Math.min(status.speed, half(sheetOf(owner).speed)) };
}

export function withBadge(status: Status, badge: Badge): Status {
  return { ...status, badges: [...status.badges, badge] };
}

/** The bearer's condition of this id that concerns one other combatant. */
export function conditionAbout(bearer: Combatant, id: string, subject: Combatant): Condition | undefined {
  return bearer.character.conditions.find((each) => each.id === id && each.about === subject.id);
}
