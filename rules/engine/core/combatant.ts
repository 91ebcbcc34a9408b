import { memoByIdentity } from "../../basics/memo-by-identity";
import { RecentMemo } from "../../basics/recent-memo";
import { type Figure, oneSizeLess, type Side, sameCell } from "../../geometry";
import type { Character } from "../../records/character";
import type { Token } from "../../records/encounter";
import { found, listRowsIn, rowOf } from "../../records/lookup";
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

const statuses = new RecentMemo<Status>();
const combatants = new RecentMemo<Combatant>();
const casts = new RecentMemo<readonly Combatant[]>();
const cachedRider = memoByIdentity<Combatant>();

export function statusOf(state: State, character: Character): Status {
  const { campaign, editions } = state;
  return (
    statuses.get(character.id, character, campaign, editions) ??
    statuses.keep(state.game.status(state, character), character.id, character, campaign, editions)
  );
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
  return (
    combatants.get(token.id, token, character, campaign, editions) ??
    combatants.keep(newCombatant(state, token, character), token.id, token, character, campaign, editions)
  );
}

function newCombatant(state: State, token: Token, character: Character): Combatant {
  const status = statusOf(state, character);
  const { id, at, facing, height, number, spent } = token;
  const size = status.squeezed ? oneSizeLess(character.size) : character.size;
  let { side } = character;
  for (const condition of character.conditions) side = condition.side ?? side;
  const posture = status.posture === "dead" ? "down" : status.posture;
  const figure: Figure = { id, side, at, size, facing, height, reach: status.reach, posture };
  if (status.mobility) figure.mobility = status.mobility;
  if (spent.oddDiagonal) figure.oddDiagonal = true;
  const name = number === undefined ? character.name : `${character.name} ${number}`;
  return { id, name, side, token, character, status, figure };
}

export function combatantOf(state: State, tokenId: string): Combatant {
  return combatantFor(state, found(state.tokens.get(tokenId)));
}

/** For a token that may have left the campaign, such as the source of a condition. */
export function findCombatant(state: State, tokenId = ""): Combatant | undefined {
  const token = state.tokens.get(tokenId);
  return token && combatantFor(state, token);
}

function combatantFor(state: State, token: Token): Combatant {
  const mount = mountUnder(state, token);
  return mount ? mounted(state, afoot(state, token), mount) : afoot(state, token);
}

/** Everyone on an encounter's map, staged tokens too. */
export function combatantsIn(state: State, encounter: string): readonly Combatant[] {
  const { tokens, characters, campaign, editions } = state;
  const known = casts.get(encounter, tokens, characters, campaign, editions);
  if (known) return known;
  const cast: Combatant[] = [];
  for (const token of listRowsIn(tokens, encounter)) cast.push(combatantFor(state, token));
  return casts.keep(cast, encounter, tokens, characters, campaign, editions);
}

/** "4/9", or "Dead", which "0/9" would not tell from being down. */
export function healthInWords({ hp, maxHp, posture }: Pick<Status, "hp" | "maxHp" | "posture">): string {
  return posture === "dead" ? "Dead" : `${hp}/${maxHp}`;
}

export function isOut({ status }: Combatant): boolean {
  return status.posture === "down" || status.posture === "dead";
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
