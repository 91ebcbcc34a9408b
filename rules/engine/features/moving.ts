// Movement that a feature gives, on its user's turn or outside it.
import { cover, distance, FEET_PER_CELL, inReach, nearestFreeCells } from "../../geometry";
import type { StepOf } from "../../records/features/feature";
import { type Combatant, combatantOf } from "../core/combatant";
import { FREE_MOVE } from "../core/condition-ids";
import { words } from "../core/phrase";
import type { Play } from "../core/play";
import { boardOf } from "../fight/board";
import { addCondition } from "../fight/conditions";
import { isActing } from "../fight/fight";
import { displace } from "../fight/movement";
import { formulaOf, type Run } from "./use";

/** Enough to take in every place round the largest creature. */
const PLACES_TRIED = 24;

/** Puts the mover at the nearest free place beside the target, if there is one so near with nothing between. */
export function closeIn(play: Play, mover: Combatant, target: Combatant, feet: number): boolean {
  const board = boardOf(play.state, mover.token.encounter);
  const { figure } = mover;
  const [nearest] = nearestFreeCells(board, figure.size, target.token.at, PLACES_TRIED)
    .map((at) => ({ ...figure, at }))
    .filter((place) => inReach(board, place, target.figure, FEET_PER_CELL))
    .map((place) => ({ place, away: distance(board, { ...figure, size: 1 }, { ...place, size: 1 }) }))
    .filter(
      ({ place, away }) =>
        away <= feet && (feet === Infinity || cover(board, figure, place).degree !== "full"),
    )
    .sort((a, b) => a.away - b.away);
  if (nearest) displace(play, mover.id, nearest.place.at);
  return nearest !== undefined;
}

export function move(run: Run, step: StepOf<"move">, [target]: readonly Combatant[]): void {
  const { play } = run;
  const mover = combatantOf(play.state, run.user.id);
  const { token, status, figure } = mover;
  if (status.prevented.movement) return;
  const feet = formulaOf(play.state, run, step).bonus;
  if (step.toward && target) {
    const isNear = inReach(boardOf(play.state, token.encounter), figure, target.figure, status.reach);
    if (!isNear && closeIn(play, mover, target, feet))
      play.log({ text: words`${mover} closes on ${target}.` });
    return;
  }
  play.log({ text: words`${mover} may move ${feet} ft.` });
  if (isActing(play.state, mover)) {
    play.put("tokens", [{ ...token, spent: { ...token.spent, feet: token.spent.feet - feet } }]);
    return;
  }
  const details = { upTo: token.spent.feet + feet };
  addCondition(play, mover, {
    id: FREE_MOVE,
    label: "May move",
    icon: "sprint",
    expires: "next-turn-start",
    details,
  });
}
