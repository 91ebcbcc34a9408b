import { type Action, choice, type Situation } from "../../../engine/core/action";
import { type Combatant, combatantOf } from "../../../engine/core/combatant";
import type { Play } from "../../../engine/core/play";
import type { State } from "../../../engine/core/state";
import { removeCondition } from "../../../engine/fight/conditions";
import { inflict } from "../../../engine/fight/effects";
import { pushNotes } from "../../../engine/fight/falling";
import { facingTo } from "../../../engine/fight/movement";
import type { Condition } from "../../../records/condition";
import { reachObjection } from "../../../supplements/martial-realism/attack";
import { ARMS_LENGTH } from "../../../supplements/martial-realism/attack-modes";
import { planContest, statModifier } from "../../../supplements/martial-realism/checks";
import { PRONE } from "../../../supplements/martial-realism/conditions";
import type { MartialRule } from "../../../supplements/martial-realism/rule";
import { FIGHTING } from "../terms";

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

function planWrestling(
  situation: Situation,
  words: { does: string; tries: string },
  onWin: (play: Play) => void,
) {
  const { state, actor, target } = situation;
  const against = bestDefenceOf(state, target);
  const isTooLarge = target.character.size > actor.character.size + 1;
  return {
    ...planContest(situation, { ...words, stat: "athletics", against, onWin }),
    objection: isTooLarge ? `${target.name} is too large.` : reachObjection(situation, ARMS_LENGTH),
  };
}

const grab: Action = {
  id: "grapple",
  title: "Grapple",
  summary: "Athletics against 10 + their Athletics or Acrobatics, to stop them moving.",
  icon: "grab",
  key: "g",
  cost: 1,
  target: "foe",
  plan(situation) {
    const { actor, target } = situation;
    return planWrestling(situation, { does: "grapples", tries: "grapple" }, (play) =>
      inflict(play, actor, {
        target: target.id,
        hold: true,
        condition: { ...GRAPPLED, about: actor.id, hold: true },
      }),
    );
  },
};

const shove: Action = {
  id: "shove",
  title: "Shove",
  summary: "Athletics against 10 + their Athletics or Acrobatics, to push them back or knock them down.",
  icon: "push",
  cost: 1,
  target: "foe",
  plan(situation) {
    const { state, intent, actor, target } = situation;
    const picked = choice(intent, { id: "shove", label: "Shove", options: SHOVES });
    const away = facingTo(state, actor, target);
    const isPush = picked.value === "back";
    const effect = isPush ? { push: away, cells: 1 } : { condition: PRONE };
    return {
      ...planWrestling(situation, { does: "shoves", tries: "shove" }, (play) =>
        inflict(play, actor, { target: target.id, ...effect }),
      ),
      choices: [picked],
      notes: isPush ? pushNotes(state, target, away, 1) : [],
    };
  },
};

function grapplersOf(state: State, { character }: Combatant): Combatant[] {
  return character.conditions.flatMap(({ rule, about }) =>
    rule === ID && about && state.tokens.has(about) ? [combatantOf(state, about)] : [],
  );
}

function release(play: Play, held: Combatant, grappler: Combatant): void {
  removeCondition(play, held, ({ rule, about }) => rule === ID && about === grappler.id);
}

const breakFree: Action = {
  id: "escape",
  title: "Escape",
  serves: "recovery",
  summary: "Athletics or Acrobatics against 10 + the grappler’s Athletics, to break free.",
  icon: "breaking-chain",
  key: "x",
  pressing: true,
  cost: 1,
  suits: (state, actor) => grapplersOf(state, actor).length > 0,
  plan(situation) {
    const { state, actor } = situation;
    const [target = actor] = grapplersOf(state, actor);
    return planContest(
      { ...situation, target },
      {
        stat: bestDefenceOf(state, actor),
        against: "athletics",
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
    "The difficulty is 10 + the better of their Athletics and Acrobatics. They may be one size larger at most.",
    "Escaping takes the action. A grapple also ends when the grappler is incapacitated, or the two are parted.",
  ],
  ours: "A contest is one roll against 10 + the opponent’s bonus, and it takes the whole action.",
  actions: [grab, shove, breakFree],
};
