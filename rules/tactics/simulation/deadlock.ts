/** What keeps a simulated fight from standing still. */
import type { Command } from "../../commands";
import type { Combatant } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { boardOf } from "../../engine/fight/board";
import { type Barrier, distance, FEET_PER_CELL, nearestFreeCells } from "../../geometry";
import { minus } from "../../geometry/grid/vector";
import { isFighting } from "./ending";
import type { Simulation } from "./simulation";

/** Tells of each command in turn whether it gets the fight on. Walking back to a place does not, unless there were blows since. */
export function headwayWatcher(): (command: Command) => boolean {
  const visited = new Set<string>();
  return (command) => {
    if (command.type === "move") {
      const place = `${command.token} ${command.to.x} ${command.to.y}`;
      const isNew = !visited.has(place);
      visited.add(place);
      return isNew;
    }
    if (command.type !== "act") return false;
    const isAtAnother = command.area !== undefined || (command.target ?? command.actor) !== command.actor;
    if (isAtAnother) visited.clear();
    return isAtAnother;
  };
}

/** One who lies between the two sides, as in a passage, is dragged to the nearest free place. */
function dragClear(simulation: Simulation, { id, token, figure }: Combatant, fighters: Combatant[]): void {
  const board = boardOf(simulation.state, token.encounter);
  const beside = fighters.filter((each) => distance(board, each.figure, figure) <= FEET_PER_CELL);
  if (new Set(beside.map(({ side }) => side)).size < 2) return;
  const [to] = nearestFreeCells(board, figure.size, token.at, 1);
  if (to) simulation.run({ type: "shiftTokens", tokens: [id], by: minus(to, token.at) });
}

/** When nothing else is happening, the party finds whoever is still hidden, and gets past every lock and every body. */
export function breakDeadlock(simulation: Simulation, all: readonly Combatant[]): void {
  const tokens = all
    .filter((each) => isFighting(each) && each.token.presence === "hidden")
    .map(({ id }) => id);
  if (tokens.length > 0) simulation.run({ type: "editTokens", tokens, changes: { presence: "shown" } });
  const dead = all.filter(({ status, token }) => status.posture === "dead" && token.presence === "shown");
  if (dead.length > 0)
    simulation.run({ type: "editTokens", tokens: dead.map(({ id }) => id), changes: { presence: "staged" } });
  for (const each of all) {
    if (each.status.posture === "down" && each.token.presence === "shown")
      dragClear(simulation, each, all.filter(isFighting));
  }
  // With no lock left, it is the fallen in a doorway who keep a door shut.
  const locked = lockedDoorsIn(simulation.state);
  const barriers = locked.length > 0 ? locked : doorsIn(simulation.state, ["closed"]);
  const door = locked.length > 0 ? "closed" : "open";
  if (barriers.length > 0) simulation.run({ type: "retypeBarriers", barriers, kind: "door", door });
}

function doorsIn({ barriers }: State, wanted: Barrier["door"][]): string[] {
  return [...barriers.values()]
    .filter(({ kind, door = "closed" }) => kind === "door" && wanted.includes(door))
    .map(({ id }) => id);
}

export const lockedDoorsIn = (state: State): string[] => doorsIn(state, ["locked", "secret"]);
