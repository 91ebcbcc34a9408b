import { z } from "zod";
import { Refusal } from "../basics/refusal";
import { nameAll, tokensSchema } from "../editing/tokens";
import { combatantOf } from "../engine/core/combatant";
import { command } from "../engine/core/command";
import { boardOf } from "../engine/fight/board";
import { fall } from "../engine/fight/falling";
import { riderOf } from "../engine/fight/riding";
import { canStand, createBoard, directionsOf, sameCell } from "../geometry";
import { rowOf } from "../records/lookup";
import { cellSchema, idSchema } from "../records/shapes";
import { NO_ROOM, walk } from "./walk";

export const movementCommands = {
  move: command(z.object({ token: idSchema, to: cellSchema }), (play, { token, to }) => {
    const dragged = combatantOf(play.state, token);
    const mover = riderOf(play.state, dragged) ?? dragged;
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
