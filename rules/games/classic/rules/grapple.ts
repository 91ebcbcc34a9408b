import { planCheck } from "../../../engine/combat/checks";
import { type Action, choice, endingWith, type Plan, type Situation } from "../../../engine/core/action";
import { type Combatant, findCombatant } from "../../../engine/core/combatant";
import { baseModifier, type Modifier } from "../../../engine/core/modifiers";
import { words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import type { State } from "../../../engine/core/state";
import { tell } from "../../../engine/core/tell";
import { whyImmune } from "../../../engine/features/conditions";
import { ESCAPE } from "../../../engine/features/holds";
import { removeCondition } from "../../../engine/fight/conditions";
import { inflict } from "../../../engine/fight/effects";
import { pushNotes } from "../../../engine/fight/falling";
import { facingTo } from "../../../engine/fight/movement";
import { canAct } from "../../../engine/passives/requirements";
import type { Condition } from "../../../records/condition";
import type { Effect } from "../../../records/fight";
import { sizeRankOf } from "../../../records/sizes";
import { modifierFrom } from "../../../supplements/any-game/bonus";
import { reachObjection } from "../../../supplements/martial-realism/attack";
import { ARMS_LENGTH } from "../../../supplements/martial-realism/attack-modes";
import { planContest, statModifier } from "../../../supplements/martial-realism/checks";
import { PRONE } from "../../../supplements/martial-realism/conditions";
import type { MartialRule } from "../../../supplements/martial-realism/rule";
import { FIGHTING } from "../terms";
import { dragAlong, handsGrappling, hasFreeHand, letGo, whyHandsFull } from "./dragging";
import { costInPlaceOfAttack, spendInPlaceOfAttack } from "./multiattack";

const ID = "d20-grapple";

const GRAPPLED: Condition = {
  id: "grappled",
  rule: ID,
  label: "Grappled",
  icon: "grab",
  expires: "fight-end",
};

const SHOVES = [
  { value: "back", label: "5 ft back" },
  { value: "prone", label: "Prone" },
];

function bestDefenceOf(state: State, one: Combatant): string {
  const bonus = (skill: string) => statModifier(state, one, skill).value;
  return bonus("acrobatics") > bonus("athletics") ? "acrobatics" : "athletics";
}

/** The opponent rolls too, and a tie leaves things as they were. */
function opposedBy(state: State, opponent: Combatant, stat: string): Modifier[] {
  const { label, check } = planCheck(state, { roller: opponent, stat, kind: "check", difficulty: 0 });
  const { id, name, side } = opponent;
  const die = {
    ...modifierFrom(ID, `${label} roll`, 0),
    dice: [{ ...check.dice, sign: 1 as const }],
    rolledBy: { id, name, side },
  };
  return [baseModifier(label, check.bonus), baseModifier("To beat it", 1), die];
}

function wrestlingObjection(situation: Situation, brings?: Condition): string | undefined {
  const { state, actor, target } = situation;
  if (sizeRankOf(target.character) > sizeRankOf(actor.character) + 1) return `${target.name} is too large.`;
  return (brings && whyImmune(state, target, brings)) ?? reachObjection(situation, ARMS_LENGTH);
}

/** It takes the place of one attack, and the incapacitated put up no fight. */
function planWrestling(situation: Situation, does: string, tries: string, effect: Effect): Plan {
  const { state, actor, target } = situation;
  const onWin = (play: Play) => inflict(play, actor, effect);
  const difficulty = opposedBy(state, target, bestDefenceOf(state, target));
  const contest: Plan = canAct(target)
    ? planContest(situation, { does, tries, stat: "athletics", difficulty, onWin })
    : {
        resolve(play) {
          tell(play, actor, words`${does} ${target}`);
          onWin(play);
        },
      };
  return {
    ...endingWith(contest, (play) => spendInPlaceOfAttack(play, actor)),
    objection: wrestlingObjection(situation, "condition" in effect ? effect.condition : undefined),
  };
}

const grab: Action = {
  id: "grapple",
  title: "Grapple",
  summary: "In place of an attack, a contest of Athletics to stop them moving.",
  icon: "grab",
  key: "g",
  cost: 1,
  costFor: costInPlaceOfAttack,
  target: "foe",
  plan(situation) {
    const { state, actor, target } = situation;
    const condition = { ...GRAPPLED, about: actor.id, hold: true };
    const plan = planWrestling(situation, "grapples", "grapple", {
      target: target.id,
      hold: true,
      condition,
    });
    return hasFreeHand(state, actor) ? plan : { ...plan, objection: `${actor.name} has no free hand.` };
  },
};

const shove: Action = {
  id: "shove",
  title: "Shove",
  summary: "In place of an attack, a contest of Athletics to push them back or knock them down.",
  icon: "push",
  cost: 1,
  costFor: costInPlaceOfAttack,
  target: "foe",
  plan(situation) {
    const { state, intent, actor, target } = situation;
    const picked = choice(intent, { id: "shove", label: "Shove", options: SHOVES });
    const away = facingTo(state, actor, target);
    const isPush = picked.value === "back";
    const effect = isPush ? { push: away, cells: 1 } : { condition: PRONE };
    return {
      ...planWrestling(situation, "shoves", "shove", { target: target.id, ...effect }),
      choices: [picked],
      notes: isPush ? pushNotes(state, target, away, 1) : [],
    };
  },
};

function grapplersOf(state: State, { character }: Combatant): Combatant[] {
  return character.conditions.flatMap(
    ({ rule, about }) => (rule === ID && findCombatant(state, about)) || [],
  );
}

function release(play: Play, held: Combatant, grappler: Combatant): void {
  removeCondition(play, held, ({ rule, about }) => rule === ID && about === grappler.id);
}

const breakFree: Action = {
  ...ESCAPE,
  id: "escape",
  summary: "Athletics or Acrobatics against the grappler’s Athletics, to break free.",
  key: "x",
  suits: (state, actor) => grapplersOf(state, actor).length > 0,
  plan(situation) {
    const { state, actor } = situation;
    const [target = actor] = grapplersOf(state, actor);
    return planContest(
      { ...situation, target },
      {
        stat: bestDefenceOf(state, actor),
        difficulty: opposedBy(state, target, "athletics"),
        does: "breaks free of",
        tries: "break free of",
        onWin: (play) => release(play, actor, target),
      },
    );
  },
};

export const grapple: MartialRule = {
  id: ID,
  title: "Grapple and shove",
  group: FIGHTING,
  core: true,
  yieldsTo: ["grappling"],
  explanation:
    "Win a contest of Athletics to hold an adjacent foe still, push them 5 ft or knock them prone.",
  rulings: [
    "Each takes the place of one attack. The foe rolls the better of Athletics and Acrobatics and wins a tie, and may be one size larger at most.",
    "A grapple takes a hand for as long as it lasts. That rules out a two-handed weapon and a versatile one’s larger die, and with a shield any weapon.",
    "Escaping takes the action. A grapple also ends when the grappler lets go or is incapacitated, or the two are parted.",
    "A grappler who moves drags the other along, at half speed unless the other is two sizes smaller. One who flies up lifts another who is no larger, and who falls when the grapple ends.",
  ],
  actions: [grab, shove, breakFree, letGo],
  whyUnavailable: whyHandsFull,
  fillsHand: (actor) => handsGrappling(actor) > 0,
  afterMove: dragAlong,
};
