import { actionsLeft, findAction } from "../../../engine/actions/offers";
import type { Action, Intent } from "../../../engine/core/action";
import { type Combatant, combatantOf } from "../../../engine/core/combatant";
import type { Play } from "../../../engine/core/play";
import type { State } from "../../../engine/core/state";
import { tell } from "../../../engine/core/tell";
import { addCondition, conditionOn, removeCondition } from "../../../engine/fight/conditions";
import { isFighting } from "../../../engine/fight/fight";
import { FEET_PER_CELL } from "../../../geometry";
import { everyStepIn } from "../../../records/features/nesting";
import { rowOf } from "../../../records/lookup";
import type { DynamicRule } from "./rule";

export const ACTIONS_IN_A_TURN = 3;

function feetPerAction({ status }: Combatant): number {
  return status.posture === "prone" ? Math.min(FEET_PER_CELL, status.speed) : status.speed;
}

/** Feet already paid for: the rest of a Stride, or what an activity grants. */
function feetInHand(mover: Combatant): number {
  return mover.status.posture === "prone" ? 0 : (conditionOn(mover, "striding")?.value ?? 0);
}

export function movementLeft(mover: Combatant): number {
  return feetInHand(mover) + actionsLeft(mover) * feetPerAction(mover);
}

export function grantMovement(play: Play, mover: Combatant, feet: number): void {
  addCondition(play, mover, { id: "striding", label: "Striding", value: feet, expires: "turn-end" });
}

/** A combatant’s next action ends the Stride that it was in. */
export function halt(play: Play, mover: Combatant): void {
  removeCondition(play, mover, ({ id }) => id === "striding" || id === "charging");
}

export function payForMove(play: Play, mover: Combatant, feet: number): void {
  const stride = Math.max(FEET_PER_CELL, feetPerAction(mover));
  const strides = Math.max(0, Math.ceil((feet - feetInHand(mover)) / stride));
  if (strides > 0) halt(play, mover);
  grantMovement(play, mover, feetInHand(mover) + strides * stride - feet);
  const token = rowOf(play.state, "tokens", mover.id);
  const actions = token.spent.actions + Math.min(strides, actionsLeft(mover));
  play.put("tokens", [{ ...token, spent: { ...token.spent, actions } }]);
}

export function isCharging(actor: Combatant): boolean {
  return conditionOn(actor, "charging") !== undefined;
}

const suddenCharge: Action = {
  id: "sudden-charge",
  title: "Sudden Charge",
  summary: "Stride up to twice, then make a melee Strike, all for two actions.",
  icon: "charging-bull",
  key: "c",
  cost: 2,
  suits: (state, actor) => isFighting(state, actor) && actor.status.posture !== "prone",
  plan: ({ actor }) => ({
    resolve(play) {
      const feet = 2 * actor.status.speed;
      grantMovement(play, actor, feet);
      addCondition(play, actor, {
        id: "charging",
        label: "Charging",
        icon: "charging-bull",
        expires: "turn-end",
      });
      tell(play, actor, "charges", `up to ${feet} ft, then a Strike`);
    },
  }),
};

/** These see to it themselves, since they may grant movement. */
const HALT_THEMSELVES = ["sudden-charge", "strike"];

function givesMovement(state: State, intent: Intent): boolean {
  const feature = findAction(state, intent)?.feature;
  return feature !== undefined && everyStepIn(feature).some((step) => step.kind === "move" && !step.toward);
}

export const actions: DynamicRule = {
  id: "actions",
  title: "Actions and movement",
  group: "Actions",
  core: true,
  explanation: "A turn has three actions, and each Stride of up to your speed takes one.",
  rulings: [
    "Drag a token to Stride or Step. A Stride may be dragged in several legs; what is left of it is lost at the next action, or on falling prone.",
    "A prone creature crawls 5 ft for each action.",
    "Sudden Charge takes two actions. Move up to twice your speed, and the melee Strike that follows is already paid for.",
  ],
  actions: [suddenCharge],
  afterAction(play, intent, cost) {
    if (cost === 0 || HALT_THEMSELVES.includes(intent.action)) return;
    const actor = combatantOf(play.state, intent.actor);
    if (conditionOn(actor, "striding") && !givesMovement(play.state, intent)) halt(play, actor);
  },
};
