import { capitalised } from "../../../basics/words";
import { type Choice, choice } from "../../../engine/core/action";
import { combatantOf, isOut } from "../../../engine/core/combatant";
import type { Play } from "../../../engine/core/play";
import { numberSetting } from "../../../engine/core/settings";
import { tell } from "../../../engine/core/tell";
import { signed } from "../../../engine/dice/dice";
import { whyImmune } from "../../../engine/features/conditions";
import { conditionOn } from "../../../engine/fight/conditions";
import { inflict } from "../../../engine/fight/effects";
import { STEP_FEET } from "../../../engine/fight/movement";
import type { Condition } from "../../../records/condition";
import { bonusFrom, scaled } from "../../any-game/bonus";
import { ACTIONS, stance } from "../../any-game/stances";
import { weaponInHand } from "../../gear/weapons-in-hand";
import { holdable } from "../attack-modes";
import { halveSpeed, PRONE } from "../conditions";
import { withExtraDice } from "../damage";
import type { MartialAttack, MartialRule } from "../rule";
import { type BodyPart, LOCATIONS } from "../sheet";

const ID = "hit-locations";

const PENALTIES: Record<BodyPart, number> = { body: 0, arm: -2, leg: -2, hand: -3, foot: -3, head: -3 };

const extraDice = numberSetting({
  id: `${ID}.extra-dice`,
  label: "Extra d6 for a shot at extra damage",
  standard: 1,
  min: 1,
  max: 4,
  ours: true,
});
const crippledPenalty = numberSetting({
  id: `${ID}.crippled`,
  label: "Penalty while crippled",
  standard: -2,
  min: -10,
  max: 0,
  ours: true,
});

const lasting = { rule: ID, expires: "fight-end" } as const;
const CRIPPLED: Condition = { ...lasting, id: "crippled", label: "Crippled", icon: "broken-bone" };
const LAMED: Condition = { ...lasting, id: "lamed", label: "Lamed", icon: "achilles-heel" };
const STUNNED: Condition = {
  ...lasting,
  id: "stunned",
  label: "Stunned",
  icon: "star-swirl",
  losesTurn: true,
};
const SEIZED: Condition = {
  rule: ID,
  id: "seized",
  label: "Seized",
  icon: "hand",
  expires: "next-turn-end",
  moveLimit: STEP_FEET,
};

const INTENTS = [
  { value: "cripple", label: "Cripple", note: "Hampers that part" },
  { value: "disarm", label: "Disarm", note: "Drops a weapon" },
  { value: "stun", label: "Stun", note: "Loses a turn" },
  { value: "damage", label: "Extra damage" },
  { value: "trip", label: "Trip", note: "Falls prone" },
  { value: "grapple", label: "Grapple", note: "Only a step" },
  { value: "other", label: "Other", note: "The GM rules" },
];

const USUAL_INTENT = { arm: "cripple", leg: "cripple", hand: "disarm", foot: "trip", head: "stun" };

function locationChoice({ state, intent }: MartialAttack): Choice {
  const options = LOCATIONS.map((part) => ({
    value: part,
    label: capitalised(part),
    note: part === "body" ? undefined : signed(scaled(state, PENALTIES[part])),
  }));
  return choice(intent, { id: "location", label: "Location", options, compare: true });
}

/** Undefined for an ordinary blow at the body. */
function calledShot(attack: MartialAttack): { part: BodyPart; intent: Choice } | undefined {
  const { value } = locationChoice(attack);
  const part = LOCATIONS.find((each) => each === value);
  if (!part || part === "body") return undefined;
  return {
    part,
    intent: choice(attack.intent, { id: "intent", label: "Intent", options: INTENTS }, USUAL_INTENT[part]),
  };
}

function effectOf(intent: string, part: BodyPart): Condition | undefined {
  const cripple = part === "leg" || part === "foot" ? LAMED : CRIPPLED;
  return { cripple, stun: STUNNED, trip: PRONE, grapple: SEIZED }[intent];
}

function offerEffect(play: Play, attack: MartialAttack, hit: boolean): void {
  const shot = calledShot(attack);
  const target = combatantOf(play.state, attack.target.id);
  if (!hit || !shot || isOut(target)) return;
  if (shot.intent.value === "other")
    tell(play, target, `is hit in the ${shot.part}`, "the GM says what follows");
  const agrees = (label: string) => {
    const prompt = `The blow finds the ${shot.part}. Is ${target.name} ${label.toLowerCase()}?`;
    return play.confirm(prompt, { yes: label, no: "No effect", likely: true });
  };
  const held = shot.intent.value === "disarm" && weaponInHand(target.character, holdable(target.character));
  if (held && agrees("Disarmed")) inflict(play, attack.actor, { target: target.id, disarm: held.name });
  const condition = effectOf(shot.intent.value, shot.part);
  if (!condition || whyImmune(play.state, target, condition)) return;
  // A second stun would take the place of one that lasts longer.
  if (conditionOn(target, condition.id) || !agrees(condition.label)) return;
  tell(play, target, `is ${condition.label.toLowerCase()}`);
  inflict(play, attack.actor, { target: target.id, condition });
}

export const hitLocations: MartialRule = {
  id: ID,
  title: "Hit locations",
  group: "Manoeuvres",
  lethal: true,
  explanation: "Strike at an arm or leg at −2, or a hand, foot or head at −3, for an effect that you name.",
  rulings: [
    "Name the intent before rolling: cripple, disarm, stun, extra damage, trip, grapple or something else. On a hit the GM is offered an effect to match.",
    "A blow to an arm, leg, hand or foot can knock out but never kill, even at 0 HP.",
  ],
  ours: "The effects. Crippling a leg or foot halves speed, and any other part is a penalty to actions, for the rest of the fight. The disarmed drop the weapon in hand. A stun costs the next turn, and a grapple leaves only a step in it.",
  settings: [extraDice, crippledPenalty],
  marks: [CRIPPLED, LAMED, STUNNED].map((condition) => ({ condition })),

  paper(state) {
    const parts = LOCATIONS.filter((part) => part !== "body");
    const effect =
      "Take the penalty shown on the body, to cripple, disarm, stun, trip, grapple or do more damage.";
    return {
      ploys: [{ name: "Called shot", icon: "broken-bone", effect }],
      calledShots: Object.fromEntries(parts.map((part) => [part, signed(scaled(state, PENALTIES[part]))])),
    };
  },
  attackVariants: () =>
    Object.entries(USUAL_INTENT).map(([location, intent]) => ({
      title: `Called shot: ${location}, to ${intent}`,
      icon: "broken-bone",
      note: "An attack at a hit location",
      choices: { location, intent },
    })),
  attackChoices: (attack) =>
    [locationChoice(attack), calledShot(attack)?.intent].filter((each) => each !== undefined),
  attackModifiers(attack) {
    const part = calledShot(attack)?.part;
    return part ? [bonusFrom(attack.state, ID, `At the ${part}`, PENALTIES[part])] : [];
  },
  onHit(play, damage, attack) {
    const shot = calledShot(attack);
    if (shot?.intent.value !== "damage") return damage;
    const count = extraDice.in(play.state);
    const answers = { yes: `Add ${count}d6`, no: "Normal damage", likely: true };
    return play.confirm(`The blow finds the ${shot.part}. Extra damage?`, answers)
      ? withExtraDice(damage, count)
      : damage;
  },
  location: (attack) => calledShot(attack)?.part,
  attackNotes: (attack) =>
    calledShot(attack)?.intent.value === "damage"
      ? [`+${extraDice.in(attack.state)}d6 if the GM agrees`]
      : [],
  spares: ({ harm: { location = "body" } }) => location !== "body" && location !== "head",
  afterAttack: offerEffect,

  status: (status, owner) => (conditionOn(owner, LAMED.id) ? halveSpeed(status, owner) : status),
  stances: (state) => ({
    [CRIPPLED.id]: stance(CRIPPLED.label, scaled(state, crippledPenalty.in(state)), ACTIONS),
  }),
};
