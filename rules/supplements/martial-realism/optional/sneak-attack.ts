import { listed } from "../../../basics/words";
import { type Choice, choice } from "../../../engine/core/action";
import { type Combatant, combatantOf, combatantsIn, isOut } from "../../../engine/core/combatant";
import { SURRENDERED } from "../../../engine/core/condition-ids";
import type { Play } from "../../../engine/core/play";
import { addCondition, conditionOn, removeCondition } from "../../../engine/fight/conditions";
import { areFoes } from "../../../geometry";
import { HIDING, howSeen } from "../../../perception/light";
import type { Condition } from "../../../records/condition";
import type { MartialAttack, MartialRule } from "../rule";

const ID = "sneak-attack";

const marked = { rule: ID, expires: "fight-end" } as const;
const UNAWARE: Condition = { ...marked, id: "unaware", label: "Unaware", icon: "sleepy", secret: true };
const UNRESISTING: Condition = {
  ...marked,
  id: "unresisting",
  label: "Unresisting",
  icon: "person",
  secret: true,
};
const HELPLESS: Condition = {
  ...marked,
  id: "helpless",
  label: "Helpless",
  icon: "manacles",
  expires: "never",
};

/** Whoever has been attacked from the dark once, or has seen that happen, is not surprised by it again. */
const ALERT: Condition = { ...marked, id: "alert", label: "Alert" };

const OPTIONS = [
  { value: "yes", label: "Sneak attack" },
  { value: "no", label: "Ordinary attack" },
];

/** This rule's own marks, and the games' conditions that leave someone as helpless. */
const OPENINGS = [HELPLESS.id, "asleep", "unconscious", "paralyzed", SURRENDERED, UNAWARE.id, UNRESISTING.id];

function openingOn(target: Combatant): Condition | undefined {
  return isOut(target) ? undefined : target.character.conditions.find(({ id }) => OPENINGS.includes(id));
}

function isUnseen({ state, actor, target }: MartialAttack): boolean {
  return !isOut(target) && !conditionOn(target, ALERT.id) && howSeen(state, target, actor) === "no";
}

/** One who cannot see the attacker only may be unaware, so that is for the GM to pick. */
function sneakChoice(attack: MartialAttack): Choice[] {
  const isOpen = openingOn(attack.target) !== undefined;
  if (!isOpen && !isUnseen(attack)) return [];
  const usual = isOpen || conditionOn(attack.actor, HIDING) ? "yes" : "no";
  return [choice(attack.intent, { id: "sneak", label: "Kind of attack", options: OPTIONS }, usual)];
}

const isSneak = (attack: MartialAttack) => sneakChoice(attack)[0]?.value === "yes";

const isOffGuard = ({ id }: Condition) => id === UNAWARE.id || id === UNRESISTING.id;

/** The GM exempts them one at a time, or all at once. */
function whoNotices(play: Play, offGuard: Combatant[], exempted = false): Combatant[] {
  if (offGuard.length === 0) return [];
  const options = [
    { value: "all", label: exempted ? "All the rest" : "Everyone" },
    { value: "none", label: "Nobody else" },
    ...offGuard.map(({ id, name }) => ({ value: id, label: `All but ${name}` })),
  ];
  const answer = play.choose("Who is alerted by the attack?", options, "all");
  if (answer === "all") return offGuard;
  if (answer === "none") return [];
  return whoNotices(
    play,
    offGuard.filter(({ id }) => id !== answer),
    true,
  );
}

function raiseAlarm(play: Play, { target }: MartialAttack): void {
  removeCondition(play, target, isOffGuard);
  const everyone = combatantsIn(play.state, target.token.encounter);
  const offGuard = everyone.filter(
    (each) => each.token.presence !== "staged" && each.character.conditions.some(isOffGuard),
  );
  const alerted = whoNotices(play, offGuard);
  for (const each of alerted) removeCondition(play, each, isOffGuard);
  for (const { id, token } of everyone) {
    const each = combatantOf(play.state, id);
    if (token.presence !== "staged" && !each.character.conditions.some(isOffGuard))
      addCondition(play, each, ALERT);
  }
  if (alerted.length === 0) return;
  play.log({
    text: `The attack alerts ${listed(alerted.map(({ name }) => name))}.`,
    tokens: alerted.map(({ id }) => id),
  });
}

export const sneakAttack: MartialRule = {
  id: ID,
  title: "Sneak attack",
  group: "Manoeuvres",
  explanation:
    "An attack on someone unaware, helpless or unresisting needs no roll, and does its most damage plus 2d6.",
  rulings: [
    "It works in melee and at range. The weapon’s die counts as its highest face, and the modifier and the critical dice are added.",
    "Afterwards everyone is alert for the rest of the encounter, but for those whom the GM exempts. The helpless stay open to it, and so does anyone who is asleep, unconscious or paralyzed, or has surrendered.",
    "Until then, whoever cannot see an attacker may be unaware of it, if the GM says so on the card.",
    "Whoever attacks, or is grappled or feinted at, is aware from then on.",
  ],
  marks: [UNAWARE, HELPLESS, UNRESISTING].map((condition) => ({
    condition,
    keywords: "open to a sneak attack",
  })),
  attackVariants: () => [
    {
      title: "Sneak attack",
      icon: "sleepy",
      note: "On a foe who is unaware, helpless or unresisting, or cannot see you",
      choices: { sneak: "yes" },
    },
  ],
  attackChoices: sneakChoice,
  sureHit: (attack) =>
    isSneak(attack)
      ? { note: `${openingOn(attack.target)?.label ?? "Unseen"}: no roll`, critical: true, maximised: true }
      : undefined,
  afterAttack(play, attack) {
    removeCondition(play, attack.actor, isOffGuard);
    if (openingOn(attack.target) || isUnseen(attack)) raiseAlarm(play, attack);
  },
  afterContest(play, { actor, target }) {
    for (const each of [actor, target]) removeCondition(play, each, isOffGuard);
  },
  afterAction(play, { actor, target }) {
    const one = combatantOf(play.state, actor);
    if (target && areFoes(one, combatantOf(play.state, target))) removeCondition(play, one, isOffGuard);
  },
};
