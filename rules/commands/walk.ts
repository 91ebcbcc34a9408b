import { Refusal } from "../basics/refusal";
import { type Combatant, combatantOf } from "../engine/core/combatant";
import { FREE_MOVE } from "../engine/core/condition-ids";
import { words } from "../engine/core/phrase";
import type { Play } from "../engine/core/play";
import { rulesWith } from "../engine/core/rules-on";
import { tell } from "../engine/core/tell";
import { SLIPPING_AWAY } from "../engine/features/moving";
import { boardOf } from "../engine/fight/board";
import { conditionOn, removeCondition } from "../engine/fight/conditions";
import { fall } from "../engine/fight/falling";
import { isActing } from "../engine/fight/fight";
import { meetInterruptions } from "../engine/fight/interruptions";
import {
  type Allowance,
  allowanceOf,
  displace,
  facingAfter,
  whyTooFarAshore,
} from "../engine/fight/movement";
import { partnerOf } from "../engine/fight/riding";
import { spotlight } from "../engine/fight/turn-edges";
import { whyNotThere } from "../engine/passives/keeping-away";
import {
  type Board,
  type Cell,
  canStand,
  cellsOf,
  centreOf,
  createBoard,
  createTerrain,
  type Figure,
  findPath,
  followRoute,
  type Path,
  pathAlong,
  sameCell,
} from "../geometry";
import { rememberWalk } from "../perception/explore";

export const NO_ROOM = "There is no room to stand there.";

/** The board itself or, where the GM forces a token into rock, one without the rock. */
export function boardPastRock(play: Play, board: Board, { size }: Figure, to: Cell): Board {
  const { terrain, figures } = board;
  const isRock = (cell: Cell) => terrain.isRock?.(centreOf(terrain.grid, cell));
  if (!cellsOf(terrain.grid, { at: to, size }).some(isRock)) return board;
  play.refuseUnlessForced("That is solid rock.");
  return createBoard(createTerrain({ ...terrain, isRock: undefined }), figures);
}

/** The board to find the way on. The GM may force a token onto the fallen or into rock, but nowhere else. */
function boardWithRoom(play: Play, { figure, token }: Combatant, to: Cell): Board {
  const board = boardPastRock(play, boardOf(play.state, token.encounter), figure, to);
  if (canStand(board, figure, to)) return board;
  const standing = board.figures.filter(({ posture }) => posture !== "down");
  const cleared = createBoard(board.terrain, standing);
  if (!canStand(cleared, figure, to)) throw new Refusal(NO_ROOM);
  play.refuseUnlessForced("Someone has fallen there.");
  return cleared;
}

export function walk(play: Play, mover: Combatant, to: Cell): void {
  const board = boardWithRoom(play, mover, to);
  const allowance = allowanceOf(play.state, mover, to);
  walkPath(play, mover, { board, to, allowance, path: findPath(board, mover.figure, to, allowance?.feet) });
}

/** The route was found on the map as the players know it, so what they do not know may end it early. */
export function walkRoute(play: Play, mover: Combatant, route: readonly Cell[]): void {
  const board = boardOf(play.state, mover.token.encounter);
  const allowance = allowanceOf(play.state, mover, route.at(-1));
  const path = followRoute(board, mover.figure, route, allowance?.feet);
  const end = path.cells.slice(1).at(-1);
  if (!end)
    throw new Refusal(
      allowance?.reason ?? `Something that the players cannot see is in ${mover.name}’s way.`,
    );
  walkPath(play, mover, { board, to: end, allowance, path });
  const hasStoppedThere = sameCell(combatantOf(play.state, mover.id).token.at, end);
  if (hasStoppedThere && path.cells.length <= route.length) tell(play, mover, "can go no farther");
}

interface Way {
  board: Board;
  to: Cell;
  allowance?: Allowance;
  /** None, if there is no way through. */
  path?: Path;
}

function walkPath(play: Play, mover: Combatant, { board, to, allowance, path }: Way): void {
  if (allowance && !path)
    play.refuseUnlessForced(allowance.reason ?? `${mover.name} has no way through to there.`);
  if (allowance && path && path.feet > allowance.feet) {
    play.refuseUnlessForced(
      allowance.reason ?? `That is ${path.feet} ft, and ${mover.name} has ${allowance.feet} ft left.`,
    );
  }

  if (allowance) play.refuseUnlessForced(whyNotThere(play.state, mover, to));

  if (allowance && path) play.refuseUnlessForced(whyTooFarAshore(play.state, mover, path.cells));
  const route = path?.cells ?? [mover.token.at, to];
  const { step, at, onArrival } = meetInterruptions(play, mover, route);
  const cells = route.slice(0, step + 1);
  const walked = path && pathAlong(board, mover.figure, cells);

  const isCounted = isActing(play.state, mover) || conditionOn(mover, FREE_MOVE);
  const feet = walked && isCounted ? walked.feet : 0;
  if (feet > 0) {
    if (isActing(play.state, mover)) play.state.game.payForMove?.(play, mover, feet);
    play.log({ text: words`${mover} moves ${feet} ft.` });
  }
  const { token } = combatantOf(play.state, mover.id);
  const facing = facingAfter(path ? cells : [], mover.token.facing);
  const spent =
    feet > 0
      ? {
          ...token.spent,
          feet: token.spent.feet + feet,
          oddDiagonal: walked?.oddDiagonal,
          from: mover.token.at,
        }
      : token.spent;
  play.put("tokens", [{ ...token, at, facing, spent }]);
  const partner = partnerOf(play.state, mover)?.id;
  if (partner) displace(play, partner, at);
  removeCondition(play, mover, SLIPPING_AWAY.id);
  rememberWalk(play, mover, cells);
  spotlight(play, mover);
  for (const faller of [mover.id, partner]) {
    if (faller && walked?.fall) fall(play, faller, walked.fall);
  }
  for (const rule of rulesWith(play.state, "afterMove"))
    rule.afterMove(play, combatantOf(play.state, mover.id), cells);
  for (const { resolve } of onArrival) resolve(play);
}
