import type { Figure, Side } from "../../geometry";
import type { Badge, Status } from "../game/game";
import type { Character } from "../records/character";
import type { Token } from "../records/encounter";
import { rowOf, rowsIn, type State } from "../records/state";

/** A token with its character, as they stand in one state. After a change, ask for it again. */
export interface Combatant {
  id: string;
  /** With its number, if it has twins. */
  name: string;
  side: Side;
  token: Token;
  character: Character;
  status: Status;
  figure: Figure;
}

const statuses = new WeakMap<Character, Pick<State, "campaign" | "editions"> & { status: Status }>();
const combatants = new WeakMap<Token, Combatant>();

export function statusOf(state: State, character: Character): Status {
  const known = statuses.get(character);
  if (known?.campaign === state.campaign && known.editions === state.editions) return known.status;
  const status = state.game.status(state, character);
  statuses.set(character, { campaign: state.campaign, editions: state.editions, status });
  return status;
}

export function combatantOf(state: State, tokenId: string): Combatant {
  const token = rowOf(state, "tokens", tokenId);
  const character = rowOf(state, "characters", token.character);
  const status = statusOf(state, character);
  const known = combatants.get(token);
  if (known?.character === character && known.status === status) return known;

  const { id, at, facing, height, number } = token;
  const { side, size } = character;
  const posture = status.posture === "dead" ? "down" : status.posture;
  const figure: Figure = { id, side, at, size, facing, height, reach: status.reach, posture };
  const name = number === undefined ? character.name : `${character.name} ${number}`;
  const combatant = { id, name, side, token, character, status, figure };
  combatants.set(token, combatant);
  return combatant;
}

/** Everyone on an encounter's map, staged tokens too. */
export function combatantsIn(state: State, encounter: string): Combatant[] {
  return rowsIn(state.tokens, encounter).map(({ id }) => combatantOf(state, id));
}

export function isOut({ status }: Combatant): boolean {
  return status.posture === "down" || status.posture === "dead";
}

export function areFoes(one: { side: Side }, other: { side: Side }): boolean {
  return one.side !== other.side && one.side !== "neutral" && other.side !== "neutral";
}

export function badgesOf({ character, status }: Pick<Combatant, "character" | "status">): Badge[] {
  const conditions = character.conditions.flatMap(({ icon, label, value, secret }) =>
    icon ? [{ icon, label, value, secret }] : [],
  );
  return [...conditions, ...status.badges];
}
