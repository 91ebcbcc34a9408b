import { z } from "zod";
import {
  type Board,
  type Cell,
  canStand,
  createBoard,
  directionsOf,
  findPath,
  sameCell,
} from "../../geometry";
import { boardOf } from "../fight/board";
import { type Combatant, combatantOf } from "../fight/combatant";
import { fall } from "../fight/falling";
import { isActing } from "../fight/fight";
import { allowanceOf, facingAfter } from "../fight/movement";
import { spotlight } from "../fight/turn-edges";
import type { Play } from "../play/play";
import { Refusal } from "../play/refusal";
import { cellSchema, idSchema } from "../records/shapes";
import { rowOf } from "../records/state";
import { rulesOn } from "../rules/rules-on";
import { command } from "./command";
import { nameAll, tokensSchema } from "./tokens";

const NO_ROOM = "There is no room to stand there.";

/** The board to find the way on. The GM may force a token onto the fallen, but onto nothing else. */
function boardWithRoom(play: Play, { figure, token }: Combatant, to: Cell): Board {
  const board = boardOf(play.state, token.encounter);
  if (canStand(board, figure, to)) return board;
  const standing = board.figures.filter(({ posture }) => posture !== "down");
  const cleared = createBoard(board.terrain, standing);
  if (!canStand(cleared, figure, to)) throw new Refusal(NO_ROOM);
  play.object("Someone has fallen there.");
  return cleared;
}

function walk(play: Play, mover: Combatant, to: Cell): void {
  const path = findPath(boardWithRoom(play, mover, to), mover.figure, to);
  const allowance = allowanceOf(play.state, mover);
  if (allowance && !path) play.object(allowance.reason ?? `${mover.name} has no way through to there.`);
  if (allowance && path && path.feet > allowance.feet) {
    play.object(
      allowance.reason ?? `That is ${path.feet} ft, and ${mover.name} has ${allowance.feet} ft left.`,
    );
  }

  const feet = path && isActing(play.state, mover) ? path.feet : 0;
  if (feet > 0) {
    play.state.game.payForMove?.(play, mover, feet);
    play.log({ text: `${mover.name} moves ${feet} ft.`, tokens: [mover.id] });
  }
  play.update("tokens", mover.id, (token) => {
    token.at = to;
    token.facing = facingAfter(path?.cells ?? [], mover.token.facing);
    token.spent.feet += feet;
  });
  spotlight(play, mover);
  const cells = path?.cells ?? [mover.token.at, to];
  for (const rule of rulesOn(play.state)) rule.afterMove?.(play, combatantOf(play.state, mover.id), cells);
}

export const movementCommands = {
  move: command(z.object({ token: idSchema, to: cellSchema }), (play, { token, to }) => {
    const mover = combatantOf(play.state, token);
    if (!sameCell(mover.token.at, to)) walk(play, mover, to);
    return `Move ${mover.name}`;
  }),

  /** The GM's hand: lifts tokens and sets them down in formation, at no cost. */
  shiftTokens: command(z.object({ tokens: tokensSchema, by: cellSchema }), (play, { tokens, by }) => {
    const movers = tokens.map((id) => combatantOf(play.state, id));
    const { terrain, figures } = boardOf(play.state, movers[0]?.token.encounter ?? "");
    const others = figures.filter(({ id }) => !tokens.includes(id));
    const board = createBoard(terrain, others);
    const moved = movers.map(({ token, figure }) => {
      const at = { x: token.at.x + by.x, y: token.at.y + by.y };
      if (!canStand(board, figure, at)) throw new Refusal(NO_ROOM);
      return { ...token, at };
    });
    play.put("tokens", moved);
    return `Move ${nameAll(play.state, tokens)}`;
  }),

  face: command(z.object({ tokens: tokensSchema, facing: cellSchema }), (play, { tokens, facing }) => {
    for (const id of tokens) {
      const token = rowOf(play.state, "tokens", id);
      const { grid } = rowOf(play.state, "encounters", token.encounter).map;
      if (!directionsOf(grid).some((each) => sameCell(each, facing)))
        throw new Refusal("A token faces a neighbouring cell.");
      play.put("tokens", [{ ...token, facing }]);
    }
    return `Turn ${nameAll(play.state, tokens)}`;
  }),

  drop: command(z.object({ tokens: tokensSchema }), (play, { tokens }) => {
    for (const token of tokens) fall(play, token);
    return `Drop ${nameAll(play.state, tokens)}`;
  }),
};
