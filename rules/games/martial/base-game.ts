import { actionFrom } from "../../engine/specials/actions";
import type { Condition } from "../../records/condition";
import { specialSchema } from "../../records/special";
import { help, run } from "../../supplements/improvising/run-and-help";
import { attack, standUp } from "../../supplements/martial-realism/actions";
import { PRONE } from "../../supplements/martial-realism/conditions";
import type { MartialRule } from "../../supplements/martial-realism/rule";
import { defenseSettings } from "./defense";

const bindWound = actionFrom(
  specialSchema.parse({
    name: "Bind a wound",
    aim: "ally",
    once: true,
    test: "check",
    stat: "agility",
    difficulty: 8,
    outcomes: [{ kind: "healing", dice: "1" }],
  }),
  {
    id: "bind-wound",
    summary: "Agility against 8 restores 1 HP, once a patient between fights.",
    icon: "bandage-roll",
  },
);

const expires = "fight-end";
const STOCK_CONDITIONS: Condition[] = [
  PRONE,
  { id: "blinded", label: "Blinded", icon: "blindfold", expires, changes: { toHit: -3, defense: -2 } },
  { id: "burning", label: "Burning", icon: "flame", expires, changes: { damage: "1d3" } },
  { id: "poisoned", label: "Poisoned", icon: "poison-bottle", expires: "rest", changes: { actions: -1 } },
  { id: "frightened", label: "Frightened", icon: "terror", expires, changes: { toHit: -2 } },
  { id: "entangled", label: "Entangled", icon: "padlock", expires, moveLimit: 0, changes: { defense: -1 } },
  { id: "asleep", label: "Asleep", icon: "night-sleep", expires, changes: { defense: -4, losesTurns: true } },
];

export const baseGame: MartialRule = {
  id: "base-game",
  title: "Attack and Defense",
  group: "Core",
  core: true,
  explanation: "An attack is 2d6 plus a stat, and hits if it meets the target’s Defense.",
  rulings: [
    "Melee uses Strength, shooting and throwing Agility, bare hands Brawling, and spells Willpower. A weapon may add a bonus of its own.",
    "Defense is 7 + Agility + armor + shield, unless the sheet fixes it. A contest is a stat against 9 + the opponent’s same stat.",
    "A natural 12 always hits, and a natural 2 always misses. Modifiers from different rules add up, and no rule counts twice.",
    "An action may also be a second move, help that gives a friend +1 on their next turn, or binding a wound: Agility against 8 for 1 HP, once a patient between fights.",
    "A step is 5 ft of movement in the whole turn. What lasts until your next turn ends when that turn comes up, even if you lose it.",
  ],
  ours: "The supplement leaves its base game out, so Riposte supplies all of this but the contest.",
  settings: Object.values(defenseSettings),
  actions: [attack, standUp, run, help, bindWound],
  marks: STOCK_CONDITIONS.map((condition) => ({ condition })),
};
