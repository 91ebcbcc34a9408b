import { type Choice, choice } from "../../engine/actions/action";
import { type Combatant, combatantsIn, isOut } from "../../engine/fight/combatant";
import { conditionOn, removeCondition } from "../../engine/fight/conditions";
import type { Play } from "../../engine/play/play";
import type { Condition } from "../../engine/records/condition";
import { listed } from "../../engine/words";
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

const OPTIONS = [
  { value: "yes", label: "Sneak attack" },
  { value: "no", label: "Ordinary attack" },
];

function openingOn(target: Combatant): Condition | undefined {
  return isOut(target)
    ? undefined
    : [HELPLESS, UNAWARE, UNRESISTING].find(({ id }) => conditionOn(target, id));
}

function sneakChoice({ intent, target }: MartialAttack): Choice[] {
  return openingOn(target) ? [choice(intent, { id: "sneak", label: "Approach", options: OPTIONS })] : [];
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
    "Afterwards everyone is alert for the rest of the encounter, but for those whom the GM exempts. The helpless stay open to it.",
  ],
  marks: [UNAWARE, HELPLESS, UNRESISTING].map((condition) => ({ condition })),
  attackChoices: sneakChoice,
  sureHit: (attack) =>
    isSneak(attack) ? { note: `${openingOn(attack.target)?.label}: no roll`, critical: true } : undefined,
  damage: (damage, attack) => (isSneak(attack) ? { ...damage, maximised: true } : damage),
  afterAttack(play, attack) {
    if (openingOn(attack.target)) raiseAlarm(play, attack);
  },
};
