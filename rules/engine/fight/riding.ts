import { dequal } from "dequal";
import { type Cell, canStand, FEET_PER_CELL, inReach, nearestFreeCells } from "../../geometry";
import type { Token } from "../../records/encounter";
import { byAge, rowOf } from "../../records/lookup";
import { type Combatant, combatantOf, combatantsIn, isOut } from "../core/combatant";
import type { Play } from "../core/play";
import { rulesWith } from "../core/rules-on";
import type { State } from "../core/state";
import { tell } from "../core/tell";
import { boardOf } from "./board";
import { addCondition } from "./conditions";
import { fall } from "./falling";
import { isActing } from "./fight";

/** What a rider and a mount always have in common. */
const SHARED = ["at", "facing", "height", "presence", "wave"] as const;

export function riderOf(state: State, { id, token }: Combatant): Combatant | undefined {
  return combatantsIn(state, token.encounter).find((each) => each.token.mount === id);
}

/** Its mount or its rider, who goes wherever it walks. Only what is larger than one cell can be ridden. */
export function partnerOf(state: State, one: Combatant): Combatant | undefined {
  if (one.figure.mount) return combatantOf(state, one.figure.mount);
  return one.character.size > 1 ? riderOf(state, one) : undefined;
}

/** Whose move it is when this one is dragged: its rider's, unless a mount has the turn to itself. */
export function moverOf(state: State, dragged: Combatant): Combatant {
  const rider = riderOf(state, dragged);
  return rider && (isActing(state, rider) || !isActing(state, dragged)) ? rider : dragged;
}

/** The free places beside its mount, nearest first. */
export function placesToAlight(state: State, { token, character, figure }: Combatant): Cell[] {
  const board = boardOf(state, token.encounter);
  const afoot = { ...figure, size: character.size, mount: undefined };
  return nearestFreeCells(board, character.size, token.at, 20).filter(
    (at) => canStand(board, afoot, at) && inReach(board, figure, { ...afoot, at }, FEET_PER_CELL),
  );
}

/** Takes a rider out of the saddle, to this place. */
export function alight(play: Play, id: string, at: Cell): void {
  const { mount, ...afoot } = rowOf(play.state, "tokens", id);
  play.put("tokens", [{ ...afoot, at }]);
}

export function unseat(play: Play, rider: Combatant): void {
  const { id, token, character } = rider;
  const board = boardOf(play.state, token.encounter);
  const [at = token.at] = nearestFreeCells(board, character.size, token.at, 1);
  alight(play, id, at);
  tell(play, rider, "is out of the saddle");
  fall(play, id);
  if (!isOut(combatantOf(play.state, id))) addCondition(play, rider, play.state.game.combat.prone);
}

/** Whichever of the two has changed since `before` takes the other along. If both have, the mount leads. */
function keepTogether(play: Play, before: State, rider: Token, mount: Token): void {
  const was = before.tokens.get(mount.id);
  const apart = SHARED.filter((key) => !dequal(rider[key], mount[key]));
  if (apart.length === 0) return;
  const justMounted = before.tokens.get(rider.id)?.mount !== mount.id;
  const leaderOf = (key: keyof Token) => (!justMounted && dequal(was?.[key], mount[key]) ? rider : mount);
  const common = Object.fromEntries(apart.map((key) => [key, leaderOf(key)[key]]));
  play.put("tokens", [
    { ...rider, ...common },
    { ...mount, ...common },
  ]);
}

function canRide(rider: Combatant, mount: Combatant): boolean {
  const areUpright = [rider, mount].every(
    ({ status }) => status.posture === "standing" && !status.mobility?.absent,
  );
  return areUpright && mount.character.size > rider.character.size && !mount.token.mount;
}

/** Riders move with their mounts, and come off when either goes down, by whatever command. */
export function keepRidersSeated(play: Play, before: State): void {
  const riders: Token[] = [];
  for (const token of play.state.tokens.values()) if (token.mount) riders.push(token);
  if (riders.length === 0) return;
  const taken = new Set<string>();
  for (const { id, mount: mountId = "" } of riders.sort(byAge)) {
    const [token, mount] = [rowOf(play.state, "tokens", id), play.state.tokens.get(mountId)];
    if (!mount) {
      alight(play, id, token.at);
      continue;
    }
    if (!taken.has(mountId)) keepTogether(play, before, token, mount);
    const pair = () => [combatantOf(play.state, id), combatantOf(play.state, mountId)] as const;
    if (!canRide(...pair()))
      for (const rule of rulesWith(play.state, "beforeUnseating")) rule.beforeUnseating(play, ...pair());
    const [rider, steed] = pair();
    if (!rider.token.mount) continue;
    if (taken.has(mountId) || !canRide(rider, steed)) unseat(play, rider);
    taken.add(mountId);
  }
}
