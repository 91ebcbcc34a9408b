import { asAttacker } from "../../../engine/combat/attack";
import { type Combatant, combatantOf, isOut } from "../../../engine/core/combatant";
import type { Play } from "../../../engine/core/play";
import { optionFor } from "../../../engine/dice/questions";
import { facingTo } from "../../../engine/fight/movement";
import { hasKnack } from "../../../engine/passives/passives";
import { areFoes, FEET_PER_CELL, figureAt, figuresNear, inReach } from "../../../geometry";
import type { Strike } from "../core/strike";

function beside({ board, actor, target, weapon, ranged }: Strike): string[] {
  return figuresNear(board, target.figure, FEET_PER_CELL)
    .filter((other) => ranged || inReach(board, actor.figure, other, weapon.reach))
    .map(({ id }) => id);
}

function behind({ state, board, actor, target }: Strike): string[] {
  const step = facingTo(state, actor, target);
  let { at } = target.figure;
  while (figureAt(board, at)?.id === target.id) at = { x: at.x + step.x, y: at.y + step.y };
  const figure = figureAt(board, at);
  return figure && inReach(board, target.figure, figure, FEET_PER_CELL) ? [figure.id] : [];
}

function pickAmong(play: Play, { actor }: Strike, ids: string[]): Combatant[] {
  const foes = ids
    .map((id) => combatantOf(play.state, id))
    .filter((each) => areFoes(actor, each) && !isOut(each));
  const picked = play.pick("Whom else does it strike?", foes.map(optionFor), actor.id);
  return foes.filter(({ id }) => id === picked);
}

/** The other foes that a hit carries on to. */
export function secondFoes(play: Play, strike: Strike): Combatant[] {
  return [
    ...(hasKnack(asAttacker(strike), "sweeps") ? pickAmong(play, strike, beside(strike)) : []),
    ...(hasKnack(asAttacker(strike), "runs-through") ? pickAmong(play, strike, behind(strike)) : []),
  ];
}
