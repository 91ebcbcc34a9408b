import { type Action, choice } from "../../engine/core/action";
import { combatantsIn, isOut } from "../../engine/core/combatant";
import { FLED, SURRENDERED } from "../../engine/core/condition-ids";
import type { Play } from "../../engine/core/play";
import type { Rule } from "../../engine/core/rule";
import { tell } from "../../engine/core/tell";
import { markWith } from "../../engine/features/conditions";
import { addCondition, conditionOn } from "../../engine/fight/conditions";
import { isFighting } from "../../engine/fight/fight";
import { recount } from "../../engine/fight/gear";
import type { Condition } from "../../records/condition";
import { gearLines } from "../../records/gear";
import { LIT_TORCH } from "./torches";

const GIVEN_UP: Condition = { id: SURRENDERED, label: "Surrendered", icon: "manacles", expires: "fight-end" };
const RUN_OFF: Condition = { id: FLED, label: "Fled", icon: "run", expires: "fight-end" };

const useGear: Action = {
  id: "use-gear",
  title: "Use an item",
  summary: "Spend the action on a piece of gear. One that is counted goes down by one.",
  icon: "hand",
  cost: 1,
  suits: (_, { character }) => character.gear.trim() !== "",
  plan({ intent, actor }) {
    const lines = gearLines(actor.character.gear);
    const options = lines.map(({ name, count }, index) => ({
      value: String(index),
      label: name,
      note: count === undefined ? undefined : `${count} left`,
      closed: count === 0 ? "None left" : undefined,
    }));
    const picked = choice(intent, { id: "item", label: "Item", options });
    const { name = "nothing", count } = (picked.value && lines[Number(picked.value)]) || {};
    return {
      choices: [picked],
      resolve(play) {
        if (/\btorch/i.test(name) && !conditionOn(actor, LIT_TORCH.id))
          return markWith(play, actor, LIT_TORCH);
        if (count) recount(play, actor, { name, count }, count - 1);
        tell(play, actor, `uses ${name}`);
      },
    };
  },
};

const surrender: Action = {
  id: "surrender",
  title: "Surrender",
  serves: "surrender",
  summary: "Give up. They stay on the map, and take no more turns.",
  icon: "manacles",
  cost: 0,
  anytime: true,
  suits: (state, actor) => isFighting(state, actor) && !isOut(actor),
  plan: ({ actor }) => ({
    resolve(play) {
      addCondition(play, actor, GIVEN_UP);
      play.update("tokens", actor.id, (token) => {
        token.bystander = true;
      });
      tell(play, actor, "surrenders");
    },
  }),
};

const flee: Action = {
  id: "flee",
  title: "Flee",
  serves: "flight",
  summary: "Run from the fight, and off the map.",
  icon: "run",
  cost: 1,
  suits: isFighting,
  barred: (_, { name, character }) =>
    character.conditions.some(({ moveLimit }) => moveLimit !== undefined)
      ? `${name} cannot run now.`
      : undefined,
  plan: ({ actor }) => ({
    resolve(play) {
      addCondition(play, actor, RUN_OFF);
      tell(play, actor, "flees");
      play.update("tokens", actor.id, (token) => {
        token.presence = "staged";
      });
    },
  }),
};

/** Heroes who gave up or ran are back with the party once it is over. */
function regroup(play: Play, encounter: string): void {
  for (const each of combatantsIn(play.state, encounter)) {
    if (each.character.role !== "party") continue;
    play.update("tokens", each.id, (token) => {
      if (conditionOn(each, SURRENDERED)) token.bystander = false;
      if (conditionOn(each, FLED)) token.presence = "shown";
    });
  }
}

export const ordinaryActions: Rule = {
  id: "ordinary-actions",
  title: "Items, surrender and flight",
  group: "Improvising",
  core: true,
  explanation: "Anyone can use a piece of gear, surrender or flee.",
  rulings: [
    "Whoever surrenders takes no more turns and threatens nobody. Fleeing takes an action, and free legs.",
  ],
  ours: "All of it.",
  actions: [useGear, surrender, flee],
  onFightEnd: regroup,
};
