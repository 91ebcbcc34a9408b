import { memoByIdentity } from "../../basics/memo-by-identity";
import { type Figure, oneSizeLess, type Side, sameCell } from "../../geometry";
import type { Character } from "../../records/character";
import type { Token } from "../../records/encounter";
import { found, rowOf, rowsIn } from "../../records/lookup";
import type { Badge, Status } from "./game";
import type { State } from "./state";
import { withTiesOn } from "./ties";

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
const combatants = new WeakMap<Token, Pick<State, "campaign" | "editions"> & { combatant: Combatant }>();
const cachedCast = memoByIdentity<readonly Combatant[]>();
const cachedRider = memoByIdentity<Combatant>();

export function statusOf(state: State, character: Character): Status {
  const known = statuses.get(character);
  if (known?.campaign === state.campaign && known.editions === state.editions) return known.status;
  const status = state.game.status(state, character);
  statuses.set(character, { campaign: state.campaign, editions: state.editions, status });
  return status;
}

/** The token that this one sits on. */
function mountUnder(state: State, { mount, at }: Token): Token | undefined {
  const token = mount ? state.tokens.get(mount) : undefined;
  return token && sameCell(token.at, at) ? token : undefined;
}

/** A rider has the speed and the space of the mount. */
function mounted(state: State, rider: Combatant, { id, character }: Token): Combatant {
  const mount = rowOf(state, "characters", character);
  return cachedRider(rider, [mount], () => {
    const { speed, speeds, mobility, squeezed } = statusOf(state, mount);
    const size = squeezed ? oneSizeLess(mount.size) : mount.size;
    return {
      ...rider,
      status: { ...rider.status, speed, speeds },
      figure: { ...rider.figure, size, mobility, mount: id },
    };
  });
}

function afoot(state: State, token: Token): Combatant {
  const character = withTiesOn(state, found(state.characters.get(token.character)), token.encounter);
  const { campaign, editions } = state;
  const known = combatants.get(token);
  if (known?.combatant.character === character && known.campaign === campaign && known.editions === editions)
    return known.combatant;

  const status = statusOf(state, character);
  const { id, at, facing, height, number, spent } = token;
  const size = status.squeezed ? oneSizeLess(character.size) : character.size;
  const side = character.conditions.findLast((each) => each.side)?.side ?? character.side;
  const posture = status.posture === "dead" ? "down" : status.posture;
  const figure: Figure = { id, side, at, size, facing, height, reach: status.reach, posture };
  if (status.mobility) figure.mobility = status.mobility;
  if (spent.oddDiagonal) figure.oddDiagonal = true;
  const name = number === undefined ? character.name : `${character.name} ${number}`;
  const combatant = { id, name, side, token, character, status, figure };
  combatants.set(token, { campaign, editions, combatant });
  return combatant;
}

export function combatantOf(state: State, tokenId: string): Combatant {
  return combatantFor(state, found(state.tokens.get(tokenId)));
}

function combatantFor(state: State, token: Token): Combatant {
  const mount = mountUnder(state, token);
  return mount ? mounted(state, afoot(state, token), mount) : afoot(state, token);
}

/** Everyone on an encounter's map, staged tokens too. */
export function combatantsIn(state: State, encounter: string): readonly Combatant[] {
  const tokens = rowsIn(state.tokens, encounter);
  return cachedCast(tokens, [state.characters, state.campaign, state.editions], () =>
    tokens.map((token) => combatantFor(state, token)),
  );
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
  // A condition may be borne twice, with two ends. The graver one shows.
  const gravest = (badge: Badge) =>
    conditions
      .filter(({ label }) => label === badge.label)
      .reduce((one, other) => ((other.value ?? 0) > (one.value ?? 0) ? other : one));
  return [...conditions.filter((badge) => gravest(badge) === badge), ...status.badges];
}
