import type { Action } from "../../engine/actions/action";
import { removeCondition } from "../../engine/fight/conditions";
import { isOwedFollowUp, planAttack } from "../attack";
import { isProne, PRONE, STAND_UP } from "../conditions";
import { defenseSettings } from "../defense";
import { tell } from "../harm";
import type { MartialRule } from "../rule";

const attack: Action = {
  id: "attack",
  title: "Attack",
  summary: "Roll 2d6 and a stat against the target’s Defense.",
  icon: "crossed-swords",
  key: "a",
  cost: 1,
  target: "foe",
  costFor: (state, actor) => (isOwedFollowUp(state, actor) ? 0 : 1),
  plan: (situation) => planAttack(situation),
};

const standUp: Action = {
  id: STAND_UP,
  title: "Stand up",
  summary: "Get up from the ground. It costs no action.",
  icon: "body-balance",
  key: "u",
  cost: 0,
  suits: (_, actor) => isProne(actor),
  plan: ({ actor }) => ({
    resolve(play) {
      removeCondition(play, actor, PRONE.id);
      tell(play, actor, "stands up");
    },
  }),
};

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
    "A step is 5 ft of movement in the whole turn. What lasts until your next turn ends when that turn comes up, even if you lose it.",
  ],
  ours: "The supplement leaves its base game out, so Riposte supplies all of this but the contest.",
  settings: Object.values(defenseSettings),
  actions: [attack, standUp],
  marks: [{ condition: PRONE }],
};
