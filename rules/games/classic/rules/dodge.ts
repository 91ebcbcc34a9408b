import type { Action } from "../../../engine/core/action";
import type { Combatant } from "../../../engine/core/combatant";
import { tell } from "../../../engine/core/tell";
import { addCondition, conditionOn } from "../../../engine/fight/conditions";
import type { Condition } from "../../../records/condition";
import type { MartialRule } from "../../../supplements/martial-realism/rule";
import { edgeFrom } from "../base";
import { abilityBehind } from "../numbers";
import { canSee } from "../seeing";
import { FIGHTING } from "../terms";

const ID = "d20-dodge";

const DODGING: Condition = {
  id: "dodging",
  rule: ID,
  label: "Dodging",
  icon: "dodging",
  expires: "next-turn-start",
};

const takeDodge: Action = {
  id: "dodge",
  title: "Dodge",
  summary: "Attacks on you have disadvantage until your next turn.",
  icon: "dodging",
  key: "o",
  cost: 1,
  plan: ({ actor }) => ({
    resolve(play) {
      addCondition(play, actor, DODGING);
      tell(play, actor, "dodges");
    },
  }),
};

function isDodging(one: Combatant): boolean {
  const isHeldFast =
    one.status.speed === 0 || one.character.conditions.some(({ moveLimit }) => moveLimit === 0);
  return conditionOn(one, DODGING.id) !== undefined && !isHeldFast;
}

export const dodge: MartialRule = {
  id: ID,
  title: "Dodge",
  group: FIGHTING,
  core: true,
  yieldsTo: ["all-out-defense"],
  explanation: "Spend your action to give attacks on you disadvantage until your next turn.",
  rulings: ["You must see the attacker and be able to move. You have advantage on Dexterity saves too."],
  actions: [takeDodge],
  attackModifiers: ({ state, actor, target }) =>
    isDodging(target) && canSee(state, target, actor)
      ? [edgeFrom(ID, "Target is dodging", "disadvantage")]
      : [],
  saveModifiers: (roller, stat) =>
    isDodging(roller) && abilityBehind(stat) === "dexterity"
      ? [edgeFrom(ID, DODGING.label, "advantage")]
      : [],
};
