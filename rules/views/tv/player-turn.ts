import { describeDeclaration } from "../../engine/actions/declarations";
import type { State } from "../../engine/core/state";
import { secondsToDeclare, turnOrderOf, turnsOf } from "../../engine/fight/fight";
import type { Fight } from "../../records/fight";
import type { Cast } from "./player-tokens";
import { inPlayersWords } from "./player-words";

export interface PlayerTurn {
  round: number;
  stage: Fight["stage"];
  /** The turns of the round that the players know of. */
  order: { label: string; tokens: string[] }[];
  /** Which of them it is; -1 before the first. */
  current: number;
  /** Those of it who have yet to finish. The first has the spotlight. */
  acting: string[];
  declarations: { token: string; text: string }[];
  graceSeconds?: number;
}

const turnsKnown = (fight: Fight, cast: Cast) =>
  turnsOf({ ...fight, places: fight.places.filter(({ token }) => cast.has(token)) });

/**
 * While only the unseen act, the TV stays as it was, just as if the GM had yet to pass the turn on.
 * `before` is what it showed last. A TV that has only now come on takes the last turn that it would have shown.
 */
export function fightShown(fight: Fight | undefined, cast: Cast, before?: Fight): Fight | undefined {
  if (!fight || fight.acting.length === 0 || fight.acting.some((id) => cast.has(id))) return fight;
  if (before?.id === fight.id && Math.abs(fight.round - before.round) <= 1) return before;
  const { rank = Infinity } = fight;
  const last = turnsKnown(fight, cast).findLast((turn) => turn.rank >= rank);
  return last && { ...fight, stage: "act", rank: last.rank, acting: last.tokens.slice(-1), declarations: [] };
}

export function playerTurn(state: State, fight: Fight, cast: Cast): PlayerTurn | null {
  const turns = turnsKnown(fight, cast);
  if (turns.length === 0) return null;

  const { stage, rank, acting, declarations } = fight;
  const publicIds = (ids: string[]) => ids.flatMap((id) => cast.get(id)?.id ?? []);
  const hasHeadings = turnOrderOf(state).eachRound;
  return {
    round: fight.round,
    stage,
    order: turns.map(({ label, tokens }) => ({
      label: hasHeadings ? label : "",
      tokens: publicIds(tokens),
    })),
    current: turns.findIndex((turn) => turn.rank === rank),
    acting: publicIds(acting),
    declarations: declarations.flatMap((declaration) => {
      const token = cast.get(declaration.token)?.id;
      const text = token && inPlayersWords(cast, describeDeclaration(state, declaration));
      return token && text ? [{ token, text }] : [];
    }),
    graceSeconds: secondsToDeclare(state, fight),
  };
}
