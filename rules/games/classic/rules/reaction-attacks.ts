import { type Action, intentSchema, type Plan, type Situation } from "../../../engine/core/action";
import { type Combatant, combatantOf } from "../../../engine/core/combatant";
import { FREE_MOVE } from "../../../engine/core/condition-ids";
import type { Play } from "../../../engine/core/play";
import type { Interruption } from "../../../engine/core/rule";
import type { State } from "../../../engine/core/state";
import { tell } from "../../../engine/core/tell";
import { SLIPPING_AWAY } from "../../../engine/features/moving";
import { boardOf, situationFor } from "../../../engine/fight/board";
import { conditionOn, isHeldBy } from "../../../engine/fight/conditions";
import { spendExtra, spending, whySpent } from "../../../engine/fight/economy";
import { isActing, isFighting } from "../../../engine/fight/fight";
import { face } from "../../../engine/fight/movement";
import { hasKnack } from "../../../engine/passives/passives";
import { canAct } from "../../../engine/passives/requirements";
import { areFoes, type Cell, FEET_PER_CELL, figuresNear, threatens } from "../../../geometry";
import type { Condition } from "../../../records/condition";
import { gains } from "../../../supplements/any-game/stances";
import { planWeaponAttack } from "../../../supplements/martial-realism/attack";
import { isMelee } from "../../../supplements/martial-realism/attack-modes";
import type { MartialRule } from "../../../supplements/martial-realism/rule";
import { orAsBonus } from "../bonus-actions";
import { canSee } from "../seeing";
import { FIGHTING } from "../terms";
import { READIED, READIED_MOVE, ready, releaseSpell } from "./ready";

const ID = "reaction-attacks";

const DISENGAGED: Condition = {
  id: "disengaged",
  rule: ID,
  label: "Disengaged",
  icon: "boot-prints",
  expires: "turn-end",
};

const disengage: Action = {
  id: "disengage",
  title: "Disengage",
  summary: "Move for the rest of this turn without offering a reaction attack.",
  icon: "boot-prints",
  key: "z",
  serves: "disengaging",
  cost: 1,
  plan: gains(DISENGAGED, "disengages"),
};

const planBlow = (situation: Situation): Plan => planWeaponAttack(situation, isMelee);

const reactionAttack = spending("reaction", {
  id: "reaction-attack",
  title: "Reaction attack",
  summary: "One melee attack, or a readied one, on someone else’s turn. It spends the reaction.",
  icon: "sword-clash",
  cost: 0,
  reaction: true,
  target: "foe",
  suits: (state, actor) => isFighting(state, actor) && !isActing(state, actor),
  plan: (situation) =>
    conditionOn(situation.actor, READIED.id) ? planWeaponAttack(situation, () => true) : planBlow(situation),
});

function canReact(state: State, foe: Combatant, mover: Combatant): boolean {
  // Whoever is dragged along is never left behind.
  if (isHeldBy(foe, mover.id)) return false;
  if (foe.status.prevented[reactionAttack.id]) return false;
  const isAble = canAct(foe) && !whySpent(foe, "reaction") && !conditionOn(foe, "unaware");
  return isAble && areFoes(foe, mover) && isFighting(state, foe) && canSee(state, foe, mover);
}

function offerBlow(play: Play, foeId: string, moverId: string, isEntering: boolean): void {
  const [foe, mover] = [combatantOf(play.state, foeId), combatantOf(play.state, moverId)];

  const prompt = `${mover.name} ${isEntering ? "comes into" : "is leaving"} the reach of ${foe.name}. Does ${foe.name} strike?`;
  const [yes, no] = isEntering ? ["Readied attack", "Not yet"] : ["Reaction attack", "Let them go"];
  if (!play.confirm(prompt, { yes, no, likely: true, token: foeId })) return;
  spendExtra(play, foe, "reaction");
  face(play, foe, mover);
  tell(play, foe, "takes a reaction attack");
  const intent = intentSchema.parse({ actor: foeId, target: moverId, action: reactionAttack.id });
  planBlow(situationFor(play.state, intent, mover, play.unwatched)).resolve(play);
}

function blowsOn(state: State, mover: Combatant, path: readonly Cell[], height?: number): Interruption[] {
  if (!isActing(state, mover) && !conditionOn(mover, READIED_MOVE.id) && !conditionOn(mover, FREE_MOVE))
    return [];
  const isWary = hasKnack({ state, self: mover }, "no-reaction-attacks");
  const board = boardOf(state, mover.token.encounter);
  const near = figuresNear(board, mover.figure, 1.5 * (path.length * FEET_PER_CELL + board.longestReach));
  const places = path.map((at) => ({ ...mover.figure, at }));
  if (height !== undefined) places.push({ ...mover.figure, height });
  return near.flatMap((figure) => {
    if (!areFoes(figure, mover)) return [];
    const within = places.map((place) => threatens(board, figure, place));
    if (!within.includes(true)) return [];
    const foe = combatantOf(state, figure.id);
    const entering = conditionOn(foe, READIED.id) ? within.indexOf(true) : -1;
    const isEntering = entering > 0 && entering < path.length;
    const leaving = isWary ? -1 : within.findIndex((inside, index) => inside && within[index + 1] === false);
    const step = isEntering ? entering : leaving;
    if (step < 0 || !canReact(state, foe, mover)) return [];
    const resolve = (play: Play) => offerBlow(play, foe.id, mover.id, isEntering);
    return [{ step, warning: `${foe.name} may strike`, resolve }];
  });
}

export const reactionAttacks: MartialRule = {
  id: ID,
  title: "Reaction attacks",
  group: FIGHTING,
  explanation: "Leaving a foe’s reach offers that foe one melee attack.",
  rulings: [
    "It is made at the last step inside the reach, and spends the foe’s reaction. The foe must see you and be able to act.",
    "Disengaging takes the action, and avoids them all for that turn. Being pushed or dragged offers none. A legendary move does, unless it says otherwise.",
    "Readying takes the action, and lets you make one attack, move, or cast one spell as your reaction until your next turn. A readied attack is offered when a foe comes into reach.",
    "A readied spell spends its slot at once and takes concentration. It is lost if it is not let go by your next turn.",
  ],
  actions: [orAsBonus(disengage), ready, reactionAttack],
  stances: () => ({ [DISENGAGED.id]: { name: DISENGAGED.label, passives: SLIPPING_AWAY.passives } }),
  onEvent: releaseSpell,
  interruptions: blowsOn,
};
