import { turnOrderOf, turnsOf } from "../fight/fight";
import type { Fight } from "../records/fight";
import type { State } from "../records/state";
import { describeDeclaration } from "../turn-orders/side-based-turns";
import type { Cast } from "./player-tokens";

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

type Turn = ReturnType<typeof turnsOf>[number];
type Moment = Pick<Fight, "stage" | "rank" | "acting" | "declarations">;

/**
 * While only the unseen act, a TV with nobody up would give them away. So the players are shown
 * the next turn that they know of, as it will begin, or at the end of a round the last.
 */
function momentShown(state: State, fight: Fight, turns: Turn[], cast: Cast): Moment {
  const { rank, acting } = fight;
  if (rank === undefined || acting.some((id) => cast.has(id))) return fight;
  const isUp = (id: string) => !["down", "dead"].includes(cast.get(id)?.posture ?? "");
  const able = turns.filter(({ tokens }) => tokens.some(isUp));
  const next = able.find((turn) => turn.rank < rank);
  if (!next) {
    const last = able.at(-1);
    return {
      stage: "act",
      rank: last?.rank,
      acting: last?.tokens.filter(isUp).slice(-1) ?? [],
      declarations: [],
    };
  }
  const declares = turnOrderOf(state).declares && next.tokens.some((id) => cast.get(id)?.side === "party");
  return {
    stage: declares ? "declare" : "act",
    rank: next.rank,
    acting: next.tokens.filter(isUp),
    declarations: [],
  };
}

export function playerTurn(state: State, encounter: string, cast: Cast): PlayerTurn | null {
  const fight = state.fights.get(encounter);
  if (!fight) return null;
  const turns = turnsOf({ ...fight, places: fight.places.filter(({ token }) => cast.has(token)) });
  if (turns.length === 0) return null;

  const { stage, rank, acting, declarations } = momentShown(state, fight, turns, cast);
  const publicIds = (ids: string[]) => ids.flatMap((id) => cast.get(id)?.id ?? []);
  const hasHeadings = turnOrderOf(state).eachRound;
  return {
    round: fight.round,
    stage,
    order: turns.map(({ label, tokens }) => ({ label: hasHeadings ? label : "", tokens: publicIds(tokens) })),
    current: turns.findIndex((turn) => turn.rank === rank),
    acting: publicIds(acting),
    declarations: declarations.flatMap((declaration) => {
      const token = cast.get(declaration.token)?.id;
      const isAboutTheUnseen = declaration.target !== undefined && !cast.has(declaration.target);
      return token && !isAboutTheUnseen ? [{ token, text: describeDeclaration(state, declaration) }] : [];
    }),
    graceSeconds: turnOrderOf(state).graceSeconds?.(state),
  };
}
