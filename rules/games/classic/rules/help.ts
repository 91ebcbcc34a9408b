import { type Action, choice, type Situation } from "../../../engine/core/action";
import { type Combatant, combatantOf, isOut } from "../../../engine/core/combatant";
import { words } from "../../../engine/core/phrase";
import { tell } from "../../../engine/core/tell";
import { conditionOn, removeCondition } from "../../../engine/fight/conditions";
import { inflict } from "../../../engine/fight/effects";
import { areFoes, distance, figuresNear, inReach } from "../../../geometry";
import type { Condition } from "../../../records/condition";
import type { Effects } from "../../../records/features/feature";
import { ARMS_LENGTH } from "../../../supplements/martial-realism/attack-modes";
import type { MartialAttack, MartialRule } from "../../../supplements/martial-realism/rule";
import { edgeFrom } from "../base";
import { orAsBonus } from "../bonus-actions";
import { FIGHTING } from "../terms";

const ID = "d20-help";

/** `details.foe` is whom it helps to attack. Without one, it helps a check. */
const HELPED: Condition = { id: "helped", rule: ID, label: "Helped", icon: "hand", expires: "next-turn-end" };

const WITH_A_CHECK: Effects = {
  passives: [{ kind: "advantage", to: ["check"] }],
  triggers: [{ event: "has-rolled", when: [{ kind: "involves", any: ["check"] }], steps: [{ kind: "end" }] }],
};

/** The foes beside the helper, the nearest to the friend first. */
function foesToDistract({ state, board, actor, target }: Situation): Combatant[] {
  return figuresNear(board, actor.figure, ARMS_LENGTH)
    .filter((figure) => areFoes(figure, actor) && inReach(board, actor.figure, figure, ARMS_LENGTH))
    .sort((a, b) => distance(board, target.figure, a) - distance(board, target.figure, b))
    .map(({ id }) => combatantOf(state, id))
    .filter((foe) => !isOut(foe));
}

const giveHelp: Action = {
  id: "help",
  title: "Help",
  summary: "Give a friend advantage on their next attack on a foe beside you, or on their next check.",
  icon: "hand",
  cost: 1,
  target: "ally",
  plan(situation) {
    const { intent, actor, target } = situation;
    const foes = foesToDistract(situation);
    const options = [
      ...foes.map(({ id, name }) => ({ value: id, label: `Attack on ${name}` })),
      { value: "check", label: "A check" },
    ];
    const picked = choice(intent, { id: "task", label: "With", options });
    const foe = foes.find(({ id }) => id === picked.value);
    const isFriend = actor.id !== target.id && !areFoes(actor, target) && !isOut(target);
    return {
      choices: foes.length > 0 ? [picked] : [],
      notes: foes.length > 0 ? [] : [`No foe is within 5 ft of ${actor.name}, so this helps only a check.`],
      objection: isFriend ? undefined : "Pick a friend who can act.",
      resolve(play) {
        tell(play, actor, foe ? words`helps ${target} against ${foe}` : words`helps ${target} with a check`);
        const task = foe ? { details: { foe: foe.id } } : WITH_A_CHECK;
        const condition: Condition = { ...HELPED, expires: "next-turn-start", clock: actor.id, ...task };
        inflict(play, actor, { target: target.id, condition });
      },
    };
  },
};

/** Help that the GM has put on by hand names no helper, and counts against anyone. */
function isHelped({ actor, target }: MartialAttack): boolean {
  const help = conditionOn(actor, HELPED.id);
  return help !== undefined && (!help.clock || help.details?.foe === target.id);
}

export const help: MartialRule = {
  id: ID,
  title: "Help",
  group: FIGHTING,
  core: true,
  explanation: "Spend your action to give a friend advantage on their next attack or check.",
  rulings: [
    "An attack must be on one foe that is within 5 ft of you as you help. It lasts until your next turn.",
  ],
  actions: [orAsBonus(giveHelp)],
  marks: [{ condition: { ...HELPED, ...WITH_A_CHECK } }],
  attackModifiers: (attack) => (isHelped(attack) ? [edgeFrom(ID, "Helped", "advantage")] : []),
  afterAttack(play, attack) {
    if (isHelped(attack)) removeCondition(play, attack.actor, HELPED.id);
  },
};
