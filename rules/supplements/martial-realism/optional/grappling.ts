import type { Combatant } from "../../../engine/core/combatant";
import { numberSetting } from "../../../engine/core/settings";
import { conditionOn } from "../../../engine/fight/conditions";
import type { Condition } from "../../../records/condition";
import { bonusFrom } from "../../any-game/bonus";
import { STAND_UP } from "../conditions";
import { asImprovised } from "../damage";
import { IN_MELEE } from "../fields";
import { HOLDING, holdsOn, keepHoldsCurrent, moveInGrapple, whyHeldBack } from "../holds";
import type { MartialRule } from "../rule";
import type { Wording } from "../wording";
import { grappleActions, holdVariants } from "./grappling/actions";

const ID = "grappling";

const limbPenalty = numberSetting({
  id: `${ID}.arm-lock`,
  label: "Penalty to attacks with a locked limb",
  standard: -2,
  min: -10,
  max: 0,
  ours: true,
});

const PINNED: Condition[] = [
  {
    id: "pinned",
    label: "Pinned",
    expires: "never",
    passives: [{ kind: "prevents", what: ["spell", STAND_UP] }],
  },
];

function isIn(hold: "pin" | "arm-lock" | "leg-lock", owner: Pick<Combatant, "character">): boolean {
  return holdsOn(owner).some(({ details }) => details?.hold === hold);
}

function isInGrapple(combatant: Combatant): boolean {
  return holdsOn(combatant).length > 0 || conditionOn(combatant, HOLDING.id) !== undefined;
}

export const grappling = (wording: Wording): MartialRule => ({
  id: ID,
  title: "Grappling",
  group: "Manoeuvres",
  explanation: `${wording.brawling} against ${wording.contest} + ${wording.brawling} holds, pins, locks, tackles or shoves an adjacent foe.`,
  rulings: [
    "A hold leaves the foe only a step, and a pin leaves them prone and unable to move or cast spells. An arm lock is a hold that hampers their attacks, and a leg lock stops them moving and hampers their melee attacks. A tackle is a hold that takes you both to the ground, and a shove moves them 5 ft.",
    "Escaping takes the action and the same contest. A grapple also ends when the grappler lets go or can no longer act, either is knocked out, or they are parted.",
    `A standing grappler who wins Strength against ${wording.contest} + Strength may drag the other at half speed that turn.`,
    "For both of them, daggers, short clubs and natural weapons work as usual unless the arm is locked. Other weapons in the hand are improvised, and bows are useless.",
  ],
  ours: "What each hold does. Someone held by a flier is lifted and carried with no further roll, and falls when the grapple ends.",
  settings: [limbPenalty],
  form: { weapon: [{ kind: "toggle", key: "short", label: "Usable in a grapple", shownWhen: IN_MELEE }] },
  actions: grappleActions(wording),
  attackVariants: holdVariants,

  impliedConditions: (character) => (isIn("pin", { character }) ? PINNED : []),
  whyUnavailable(actor, { kind }) {
    return kind === "shot" && isInGrapple(actor) ? "Useless in a grapple" : undefined;
  },
  attackModifiers({ state, actor, missile }) {
    const locked = (limb: string) => [bonusFrom(state, ID, `${limb} locked`, limbPenalty.in(state))];
    if (isIn("arm-lock", actor)) return locked("Arm");
    return !missile && isIn("leg-lock", actor) ? locked("Leg") : [];
  },
  damage(damage, { actor, mode: { weapon } }) {
    if (!weapon || !isInGrapple(actor)) return damage;
    return (weapon.short || weapon.natural) && !isIn("arm-lock", actor) ? damage : asImprovised(damage);
  },
  whyNotThere: whyHeldBack,
  afterMove: moveInGrapple,
  afterCommand: keepHoldsCurrent,
});
