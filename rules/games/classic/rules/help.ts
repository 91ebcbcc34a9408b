import type { Action } from "../../../engine/core/action";
import { isOut } from "../../../engine/core/combatant";
import { words } from "../../../engine/core/phrase";
import { tell } from "../../../engine/core/tell";
import { inflict } from "../../../engine/fight/effects";
import type { Condition } from "../../../records/condition";
import type { Effects } from "../../../records/features/feature";
import type { MartialRule } from "../../../supplements/martial-realism/rule";
import { FIGHTING } from "../terms";

const ID = "d20-help";

const HELPED: Condition = { id: "helped", rule: ID, label: "Helped", icon: "hand", expires: "next-turn-end" };

const giveHelp: Action = {
  id: "help",
  title: "Help",
  summary: "Give a friend advantage on their next attack or check.",
  icon: "hand",
  cost: 1,
  target: "ally",
  plan: ({ actor, target }) => ({
    objection: actor.id === target.id || isOut(target) ? "Pick a friend who can act." : undefined,
    resolve(play) {
      tell(play, actor, words`helps ${target}`);
      inflict(play, actor, { target: target.id, condition: HELPED });
    },
  }),
};

const HELP: Effects = {
  passives: [
    { kind: "advantage", to: ["check"] },
    { kind: "advantage", to: ["attack"], when: [{ kind: "friend-near", of: "target", feet: 5 }] },
  ],
  triggers: [
    { event: "has-rolled", when: [{ kind: "involves", any: ["attack", "check"] }], steps: [{ kind: "end" }] },
  ],
};

export const help: MartialRule = {
  id: ID,
  title: "Help",
  group: FIGHTING,
  core: true,
  explanation: "Spend your action to give a friend advantage on their next attack or check.",
  rulings: [
    "It lasts until the friend’s next turn ends. It helps an attack only on a foe with one of your side within 5 ft.",
  ],
  actions: [giveHelp],
  marks: [{ condition: HELPED, effects: HELP }],
};
