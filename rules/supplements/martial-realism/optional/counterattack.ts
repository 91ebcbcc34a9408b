import type { Action } from "../../../engine/core/action";
import { words } from "../../../engine/core/phrase";
import { tell } from "../../../engine/core/tell";
import { signed } from "../../../engine/dice/dice";
import { addCondition, removeCondition } from "../../../engine/fight/conditions";
import { inflict } from "../../../engine/fight/effects";
import { STEP_FEET } from "../../../engine/fight/movement";
import type { Condition } from "../../../records/condition";
import { scaled } from "../../any-game/bonus";
import { IN_MELEE_WITH_THAT_FOE, opening, stance } from "../../any-game/stances";
import { baseOf } from "../base";
import { conditionAbout, stepObjection } from "../conditions";
import { defenseWith } from "../paper";
import type { MartialRule } from "../rule";
import { sheetOf } from "../sheet";
import type { Wording } from "../wording";

const ID = "counterattack";
const BONUS = 2;

const ON_GUARD: Condition = {
  id: "on-guard",
  rule: ID,
  label: "On guard",
  icon: "sword-clash",
  expires: "next-turn-start",
  moveLimit: STEP_FEET,
};
const RIPOSTE: Condition = {
  id: "riposte",
  rule: ID,
  label: "Riposte",
  icon: "quick-slash",
  expires: "next-turn-end",
};

const takeGuard = ({ defense }: Wording): Action => ({
  id: "counter",
  title: "Counterattack",
  keywords: "riposte parry",
  summary: `+2 ${defense} against this foe in melee; if they miss, +2 to hit and damage in return. A step at most.`,
  onPaper: (state, actor) =>
    `${defenseWith(state, sheetOf(actor), BONUS)} against one foe in melee. After a miss, +${scaled(state, BONUS)} to hit and +${BONUS} damage. A step at most.`,
  icon: "sword-clash",
  key: "c",
  cost: 1,
  target: "foe",
  barred: (_, actor) => stepObjection(actor),
  plan: ({ state, actor, target }) => ({
    notes: [`${signed(scaled(state, BONUS))} ${baseOf(state).defenseName} against ${target.name} in melee`],
    resolve(play) {
      removeCondition(play, actor, ON_GUARD.id);
      addCondition(play, actor, { ...ON_GUARD, about: target.id });
      tell(play, actor, words`is on guard against ${target}`);
    },
  }),
});

export const counterattack = (wording: Wording): MartialRule => ({
  id: ID,
  title: "Counterattack",
  group: "Manoeuvres",
  explanation: `Wait for one foe’s blow with +2 ${wording.defense}, and answer a miss with +2 to hit and to damage.`,
  rulings: [
    `It takes the action and leaves only a step. The +2 ${wording.defense} is against the named foe’s melee attacks, until your next turn.`,
    "If that foe attacks you in melee and misses, your melee attack at them on your next turn is the riposte.",
  ],
  actions: [takeGuard(wording)],
  stances: (state) => ({
    [ON_GUARD.id]: stance(ON_GUARD.label, scaled(state, BONUS), ["defense"], IN_MELEE_WITH_THAT_FOE),
    [RIPOSTE.id]: opening(RIPOSTE.label, scaled(state, BONUS), IN_MELEE_WITH_THAT_FOE),
  }),
  damage(damage, { intent, actor, target, missile }) {
    const isRiposte = !missile && conditionAbout(actor, RIPOSTE.id, target);
    const applies = isRiposte && intent.switches[`attack:${RIPOSTE.label}`] !== false;
    return applies ? { ...damage, bonus: damage.bonus + BONUS } : damage;
  },
  afterAttack(play, { actor, target, missile }, hit) {
    if (hit || missile || !conditionAbout(target, ON_GUARD.id, actor)) return;
    tell(play, target, "parries, and has an opening");
    inflict(play, actor, { target: target.id, condition: { ...RIPOSTE, about: actor.id } });
  },
});
