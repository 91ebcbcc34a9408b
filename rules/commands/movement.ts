import { z } from "zod";
import { Refusal } from "../basics/refusal";
import { nameAll, tokensSchema } from "../editing/tokens";
import { combatantOf } from "../engine/core/combatant";
import { command } from "../engine/core/command";
import { boardOf } from "../engine/fight/board";
import { fall } from "../engine/fight/falling";
import { groupAfter } from "../engine/fight/group-move";
import { moverOf } from "../engine/fight/riding";
import { directionsOf, sameCell } from "../geometry";
import { plus } from "../geometry/grid/vector";
import { rowOf } from "../records/lookup";
import { cellSchema, idSchema } from "../records/shapes";
import { boardPastRock, NO_ROOM, walk, walkRoute } from "./walk";

const LONGEST_ROUTE = 50_000;

export const movementCommands = {
  /** `via` is the route that a player was shown, between the start and the end. Without it, the shortest is found. */
  move: command(
    z.object({ token: idSchema, to: cellSchema, via: z.array(cellSchema).max(LONGEST_ROUTE).optional() }),
    (play, { token, to, via }) => {
      const mover = moverOf(play.state, combatantOf(play.state, token));
      if (via) walkRoute(play, mover, [...via, to]);
      else if (!sameCell(mover.token.at, to)) walk(play, mover, to);
      return `Move ${mover.name}`;
    },
  ),

  /** The GM's hand: lifts tokens and sets them down at no cost, in formation behind the first where there is room. */
  shiftTokens: command(z.object({ tokens: tokensSchema, by: cellSchema }), (play, { tokens, by }) => {
    const movers = tokens.map((id) => combatantOf(play.state, id));
    const { token, figure } = combatantOf(play.state, tokens[0] ?? "");
    const board = boardPastRock(play, boardOf(play.state, token.encounter), figure, plus(token.at, by));
    const group = groupAfter(board, movers, by);
    if (!group) throw new Refusal(NO_ROOM);
    play.put(
      "tokens",
      group.map(({ id, at }) => ({ ...rowOf(play.state, "tokens", id), at })),
    );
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
