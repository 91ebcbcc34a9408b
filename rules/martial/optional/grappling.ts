import { type Combatant, combatantOf } from "../../engine/fight/combatant";
import { conditionOn } from "../../engine/fight/conditions";
import { numberSetting } from "../../engine/rules/settings";
import { modifierFrom } from "../checks";
import { STAND_UP } from "../conditions";
import { asImprovised } from "../damage";
import { IN_MELEE } from "../fields";
import type { MartialRule } from "../rule";
import { GRAPPLE_ACTIONS } from "./grappling/actions";
import { HOLDING, holdsOn, keepHoldsCurrent, moveInGrapple } from "./grappling/holds";

const ID = "grappling";

const limbPenalty = numberSetting({
  id: `${ID}.arm-lock`,
  label: "Penalty to attacks while in an arm lock",
  standard: -2,
  min: -10,
  max: 0,
  ours: true,
});

function isArmLocked(owner: Combatant): boolean {
  return holdsOn(owner).some(({ details }) => details?.hold === "arm-lock");
}

function isInGrapple(combatant: Combatant): boolean {
  return holdsOn(combatant).length > 0 || conditionOn(combatant, HOLDING.id) !== undefined;
}

export const grappling: MartialRule = {
  id: ID,
  title: "Grappling",
  group: "Manoeuvres",
  explanation: "Brawling against 9 + Brawling holds, pins, locks, tackles or shoves an adjacent foe.",
  rulings: [
    "A hold leaves the foe only a step, and a pin leaves them prone and unable to move. An arm lock is a hold that hampers their attacks. A tackle is a hold that takes you both to the ground, and a shove moves them 5 ft.",
    "Escaping takes the action and the same contest. A grapple also ends when the grappler lets go, either is knocked out, or they are parted.",
    "A standing grappler who wins Strength against 9 + Strength may drag the other at half speed that turn.",
    "For both of them, daggers and short clubs work as usual unless the arm is locked. Other weapons in the hand are improvised, and bows are useless.",
  ],
  ours: "What each hold does. Someone held by a flier is lifted and carried with no further roll, and falls when the grapple ends.",
  settings: [limbPenalty],
  form: { weapon: [{ kind: "toggle", key: "short", label: "Usable in a grapple", shownWhen: IN_MELEE }] },
  actions: GRAPPLE_ACTIONS,

  closesMeans: (actor, { kind }) =>
    kind === "shot" && isInGrapple(actor) ? "Useless in a grapple" : undefined,
  attackModifiers: ({ state, actor }) =>
    isArmLocked(actor) ? [modifierFrom(ID, "Arm locked", limbPenalty.in(state))] : [],
  damage(damage, { actor, means: { weapon } }) {
    if (!weapon || !isInGrapple(actor)) return damage;
    return weapon.short && !isArmLocked(actor) ? damage : asImprovised(damage);
  },
  objection(state, intent) {
    if (intent.action !== STAND_UP) return undefined;
    const actor = combatantOf(state, intent.actor);
    return holdsOn(actor).some(({ details }) => details?.hold === "pin")
      ? `${actor.name} is pinned.`
      : undefined;
  },
  afterMove: moveInGrapple,
  afterCommand: keepHoldsCurrent,
};
