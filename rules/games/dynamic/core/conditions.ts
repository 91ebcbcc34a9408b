import conditionData from "../../../../assets/dynamic/conditions.json" with { type: "json" };
import { counted } from "../../../basics/words";
import type { Action } from "../../../engine/core/action";
import { type Combatant, statusOf } from "../../../engine/core/combatant";
import type { Modifier } from "../../../engine/core/modifiers";
import { words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import { marksFrom } from "../../../engine/features/conditions";
import { addCondition, conditionOn, removeCondition } from "../../../engine/fight/conditions";
import type { Character } from "../../../records/character";
import { help } from "../../../supplements/improvising/run-and-help";
import type { HandicapKind } from "../terms";
import { labelOf } from "../terms";
import { ACTIONS_IN_A_TURN } from "./actions";
import { CONDITIONS, type ConditionName, condition, gradeOf, isGraded } from "./condition-list";
import type { DynamicRule, Handicap, Statistic } from "./rule";
import type { Strike } from "./strike";

const MOST_GRADE = 9;
const MENTAL = ["intelligence", "wisdom", "charisma"];

interface Penalty {
  from: ConditionName;
  type: "status" | "circumstance";
  /** For each point of the condition's value. */
  size: number;
  hinders(statistic: Statistic): boolean;
}

const isAc = ({ name }: Statistic) => name === "ac";
const isCheck = ({ name }: Statistic) => name !== "damage";

const PENALTIES: Penalty[] = [
  { from: "feeble", type: "status", size: 1, hinders: ({ ability }) => ability === "strength" },
  { from: "sluggish", type: "status", size: 1, hinders: ({ ability }) => ability === "agility" },
  { from: "drained", type: "status", size: 1, hinders: ({ ability }) => ability === "endurance" },
  { from: "dizzy", type: "status", size: 1, hinders: ({ ability = "" }) => MENTAL.includes(ability) },
  { from: "frightened", type: "status", size: 1, hinders: isCheck },
  { from: "sickened", type: "status", size: 1, hinders: isCheck },
  { from: "deafened", type: "status", size: 2, hinders: ({ name }) => name === "perception" },
  {
    from: "unconscious",
    type: "status",
    size: 4,
    hinders: ({ name }) => ["ac", "perception", "reflex"].includes(name),
  },
  { from: "off-guard", type: "circumstance", size: 2, hinders: isAc },
  { from: "prone", type: "circumstance", size: 2, hinders: ({ name }) => name === "ac" || name === "attack" },
  { from: "grabbed", type: "circumstance", size: 2, hinders: isAc },
];

function penaltiesTo(character: Character, statistic: Statistic, down: boolean): Modifier[] {
  return PENALTIES.flatMap(({ from, type, size, hinders }) => {
    const grade = from === "unconscious" ? Number(down) : gradeOf(character, from);
    if (grade === 0 || !hinders(statistic)) return [];
    const label = isGraded(from) ? `${labelOf(from)} ${grade}` : labelOf(from);
    return [{ id: from, source: "conditions", label, value: -size * grade, type, applies: true }];
  });
}

const HANDICAPPING: [ConditionName, HandicapKind, number][] = [
  ["dazzled", "sight", 5],
  ["deafened", "hearing", 1],
  ["stunned", "reactions", 1],
  ["unguarded", "shield", 1],
  ["unguarded", "reactions", 1],
  ["silenced", "spells", 1],
  ["winded", "stamina", 1],
];

function handicapsOf(character: Character): Handicap[] {
  if (character.conditions.length === 0) return [];
  return HANDICAPPING.filter(([name]) => gradeOf(character, name) > 0).map(([name, kind, amount]) => ({
    kind,
    amount,
    cause: labelOf(name),
  }));
}

function goading({ actor, target }: Strike): Modifier[] {
  const goad = conditionOn(actor, "goaded");
  if (!goad || goad.about === target.id) return [];
  return [
    { id: "goaded", source: "conditions", label: "Goaded", value: -4, type: "circumstance", applies: true },
  ];
}

function easeCondition(play: Play, character: Character, id: string, by: number): void {
  for (const held of character.conditions.filter((each) => each.id === id)) {
    const value = (held.value ?? 1) - by;
    if (value > 0) addCondition(play, { character }, { ...held, value });
    else removeCondition(play, { character }, (each) => each.id === id && each.variant === held.variant);
  }
}

function loseActionsToStun(play: Play, stunned: Combatant): void {
  const { id, character } = stunned;
  const lost = Math.min(gradeOf(character, "stunned"), ACTIONS_IN_A_TURN);
  if (lost === 0) return;
  easeCondition(play, character, "stunned", lost);
  play.update("tokens", id, (token) => {
    token.spent.actions = Math.max(0, lost - gradeOf(character, "slowed"));
  });
  play.log({ text: words`${stunned} is stunned, and loses ${counted(lost, "action")}.` });
}

const stand: Action = {
  id: "stand",
  title: "Stand",
  serves: "recovery",
  summary: "Get up from prone.",
  icon: "person",
  key: "s",
  pressing: true,
  cost: 1,
  suits: (_, actor) => actor.status.posture === "prone",
  plan: ({ actor }) => ({
    resolve(play) {
      removeCondition(play, actor, "prone");
      play.log({ text: words`${actor} stands up.` });
    },
  }),
};

export const conditions: DynamicRule = {
  id: "conditions",
  title: "Conditions",
  group: "Wounds",
  core: true,
  explanation: "A condition changes rolls, AC or actions for as long as it is on the token.",
  rulings: [
    "Feeble, Sluggish, Drained and Dizzy give their value as a status penalty to rolls and DCs of Strength, Agility, Endurance and the mind, in that order. None changes HP.",
    "Frightened and sickened give their value as a status penalty to every check and DC. Frightened drops by 1 as each of the creature’s turns ends.",
    "Slowed takes its value in actions from every turn. Stunned takes its value in actions once, counting those lost to slowed, and prevents reactions.",
    "A dazzled creature must pass a flat DC 5 for a Strike to land. A deafened one has −2 status to Perception, and is off-guard from behind.",
    "An immobilized creature cannot move, and a hobbled one only 5 ft a turn. An unguarded one has no shield and no reaction, a silenced one no spells, and a winded one a single attack a turn. A goaded one has −4 circumstance to attack anyone but whoever goaded it.",
    "Off-guard is −2 circumstance to AC. A prone creature is off-guard and has −2 circumstance to attack. A grabbed one is off-guard and cannot move.",
    "An unconscious creature falls prone, cannot act, and has −4 status to AC, Perception and Reflex.",
  ],
  ours: "Hobbled, unguarded, silenced, winded, goaded, blinded, burning and poisoned. Conditions end with the fight, except Drained, which drops by 1 each night.",
  actions: [stand, help],
  marks: [
    ...CONDITIONS.map((name) => ({
      condition: condition(name),
      max: isGraded(name) ? MOST_GRADE : undefined,
    })),
    ...marksFrom(conditionData),
  ],
  modifiersTo: (state, character, statistic) =>
    penaltiesTo(character, statistic, statusOf(state, character).posture === "down"),
  handicaps: handicapsOf,
  attackModifiers: goading,
  adjustStatus: (character, status) => ({
    ...status,
    actions: Math.max(0, status.actions - gradeOf(character, "slowed")),
  }),
  onTurnStart: loseActionsToStun,
  onTurnEnd: (play, { character }) => easeCondition(play, character, "frightened", 1),
  afterRest(play, character) {
    easeCondition(play, character, "drained", 1);
    removeCondition(play, { character }, ({ expires }) => expires !== "never");
  },
};
