import conditionData from "../../../assets/martial/conditions.json" with { type: "json" };
import { actionFrom } from "../../engine/features/actions";
import { marksFrom } from "../../engine/features/conditions";
import { help, run } from "../../supplements/improvising/run-and-help";
import { attack, standUp } from "../../supplements/martial-realism/actions";
import { PRONE } from "../../supplements/martial-realism/conditions";
import type { MartialRule } from "../../supplements/martial-realism/rule";
import { defenseSettings } from "./defense";

const bindWound = actionFrom(
  {
    name: "Bind a wound",
    activity: {
      aim: "ally",
      once: true,
      steps: [{ kind: "check", stat: "agility", difficulty: "8", works: [{ kind: "heal", amount: "1" }] }],
    },
  },
  {
    id: "bind-wound",
    summary: "Agility against 8 restores 1 HP, once a patient between fights.",
    icon: "bandage-roll",
  },
);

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
  marks: [{ condition: PRONE }, ...marksFrom(conditionData)],
};
