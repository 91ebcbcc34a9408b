import { Refusal } from "../../../../basics/refusal";
import { type Action, choice, type Situation, startingWith } from "../../../../engine/core/action";
import { type Combatant, isOut } from "../../../../engine/core/combatant";
import type { Play } from "../../../../engine/core/play";
import type { AttackVariant } from "../../../../engine/core/rule";
import type { State } from "../../../../engine/core/state";
import { tell } from "../../../../engine/core/tell";
import type { Option } from "../../../../engine/dice/questions";
import { whyImmune } from "../../../../engine/features/conditions";
import { ESCAPE } from "../../../../engine/features/holds";
import { addCondition, conditionOn } from "../../../../engine/fight/conditions";
import { inflict } from "../../../../engine/fight/effects";
import { pushNotes } from "../../../../engine/fight/falling";
import { fightOf } from "../../../../engine/fight/fight";
import { facingTo } from "../../../../engine/fight/movement";
import type { Condition } from "../../../../records/condition";
import { reachObjection } from "../../attack";
import { ARMS_LENGTH } from "../../attack-modes";
import type { Stat } from "../../base";
import { planContest, statModifier } from "../../checks";
import { isProne, PRONE } from "../../conditions";
import { breakHold, DRAGGING, HELD, HOLDING, heldBy, holdersOf, SHOVED } from "../../holds";
import { half } from "../../sheet";
import type { Wording } from "../../wording";

interface Hold extends Option {
  does: string;
  tries: string;
  condition: Condition;
  /** Who ends up on the ground. */
  floors?: "target" | "both";
}

const PLAIN_HOLD: Hold = {
  value: "hold",
  label: "Hold",
  note: "Only a step",
  does: "grabs",
  tries: "grab",
  condition: HELD,
};

const HOLDS: Hold[] = [
  PLAIN_HOLD,
  {
    value: "pin",
    label: "Pin",
    note: "Prone, cannot move or cast",
    does: "pins",
    tries: "pin",
    condition: { ...HELD, label: "Pinned", moveLimit: 0 },
    floors: "target",
  },
  {
    value: "arm-lock",
    label: "Arm lock",
    note: "Hampers attacks",
    does: "locks the arm of",
    tries: "lock the arm of",
    condition: { ...HELD, label: "Arm locked" },
  },
  {
    value: "leg-lock",
    label: "Leg lock",
    note: "Cannot move, hampers melee",
    does: "locks the leg of",
    tries: "lock the leg of",
    condition: { ...HELD, label: "Leg locked", moveLimit: 0 },
  },
  {
    value: "tackle",
    label: "Tackle",
    note: "Both go down",
    does: "tackles",
    tries: "tackle",
    condition: HELD,
    floors: "both",
  },
  { value: "shove", label: "Shove", note: "5 ft back", does: "shoves", tries: "shove", condition: SHOVED },
];

/** So that a search for "shove" opens the card on a shove. */
export const holdVariants = (): AttackVariant[] =>
  HOLDS.map(({ value, label, note }) => ({
    title: label,
    icon: "grab",
    note: `Grapple. ${note}`,
    action: "grapple",
    choices: { hold: value },
  }));

function applyHold(play: Play, { actor, target }: Situation, { value, condition, floors }: Hold): void {
  inflict(play, actor, {
    target: target.id,
    hold: condition.id === HELD.id || undefined,
    condition: { ...condition, about: actor.id, details: { hold: value } },
  });
  if (floors) inflict(play, actor, { target: target.id, hold: true, condition: PRONE });
  if (floors === "both") addCondition(play, actor, PRONE);
}

/** Whoever cannot be grappled by a game's own rules cannot be held by these. */
const whyNoHold = ({ state, target }: Situation, { condition }: Hold) =>
  condition === SHOVED ? undefined : whyImmune(state, target, { ...HELD, id: "grappled", label: "Grappled" });

const grapple = ({ brawling, contest }: Wording): Action => ({
  id: "grapple",
  title: "Grapple",
  summary: `${brawling} against ${contest} + ${brawling}, to hold, pin, lock, tackle or shove.`,
  icon: "grab",
  key: "g",
  cost: 1,
  target: "foe",
  plan(situation) {
    const { state, intent, actor, target } = situation;
    const options = HOLDS.map(({ value, label, note }) => ({ value, label, note }));
    const picked = choice(intent, { id: "hold", label: "Try for", options });
    const hold = HOLDS.find(({ value }) => value === picked.value) ?? PLAIN_HOLD;
    return {
      ...planContest(situation, {
        ...hold,
        stat: "brawling",
        onWin: (play) => applyHold(play, situation, hold),
      }),
      choices: [picked],
      notes: hold.condition === SHOVED ? pushNotes(state, target, facingTo(state, actor, target), 1) : [],
      objection: isOut(target)
        ? `${target.name} is ${target.status.posture}.`
        : (whyNoHold(situation, hold) ?? reachObjection(situation, ARMS_LENGTH)),
    };
  },
});

/** Of several opponents, the contest is with whoever is best at it. */
function against(situation: Situation, opponents: Combatant[], stat: Stat): Situation {
  const skill = (each: Combatant) => statModifier(situation.state, each, stat).value;
  const [target] = opponents.toSorted((a, b) => skill(b) - skill(a));
  if (!target) throw new Refusal(`${situation.actor.name} is not in a grapple here.`);
  return { ...situation, target };
}

const breakFree = ({ brawling, contest }: Wording): Action => ({
  ...ESCAPE,
  id: "escape",
  summary: `${brawling} against ${contest} + the grappler’s ${brawling}, to break free.`,
  key: "x",
  suits: (state, actor) => holdersOf(state, actor).length > 0,
  plan(situation) {
    const { state, actor } = situation;
    const contest = against(situation, holdersOf(state, actor), "brawling");
    const onWin = (play: Play) => breakHold(play, contest.target, actor);
    return planContest(contest, { stat: "brawling", does: "breaks free of", tries: "break free of", onWin });
  },
});

const isHolding = (state: State, actor: Combatant) =>
  conditionOn(actor, HOLDING.id) !== undefined && heldBy(state, actor).length > 0;

const drag = ({ contest }: Wording): Action => ({
  id: "drag",
  title: "Drag",
  summary: `Strength against ${contest} + Strength, to take them along at half speed this turn. It costs no action.`,
  icon: "pull",
  key: "j",
  pressing: true,
  cost: 0,
  suits: isHolding,
  barred(state, actor) {
    if (isProne(actor)) return `${actor.name} must stand up first.`;
    return fightOf(state, actor) && conditionOn(actor, DRAGGING.id)
      ? `${actor.name} has already tried this turn.`
      : undefined;
  },
  plan(situation) {
    const { state, actor } = situation;
    const contest = planContest(against(situation, heldBy(state, actor), "strength"), {
      stat: "strength",
      does: "can drag",
      tries: "drag",
      onWin: (play) => addCondition(play, actor, { ...DRAGGING, moveLimit: half(actor.status.speed) }),
    });
    // Without a limit it records only the attempt.
    return startingWith(contest, (play) => addCondition(play, actor, DRAGGING));
  },
});

const letGo: Action = {
  id: "let-go",
  title: "Let go",
  summary: "End the grapple. It costs no action.",
  icon: "hand",
  key: "l",
  pressing: true,
  cost: 0,
  suits: isHolding,
  plan: ({ state, actor }) => ({
    resolve(play) {
      for (const held of heldBy(state, actor)) breakHold(play, actor, held);
      tell(play, actor, "lets go");
    },
  }),
};

export const grappleActions = (wording: Wording) => [
  grapple(wording),
  breakFree(wording),
  drag(wording),
  letGo,
];
