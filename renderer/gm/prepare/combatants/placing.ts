import { signal } from "@preact/signals";
import type { Command } from "../../../../rules/commands";
import { type Cell, createBoard, middleOf, nearestFreeCells, type Size } from "../../../../rules/geometry";
import type { Profile } from "../../../../rules/records/character";
import type { Token } from "../../../../rules/records/encounter";
import type { Mark } from "../../../battlefield";
import { mark } from "../../map/state/field";
import type { Pointer, Tool } from "../../map/state/tools";
import { board, combatants, send } from "../../store";

export type Arrivals = { name: string; count: number; size: Size } & (
  | { characters: string[] }
  | { profile: Profile }
);

/** Who is waiting for a click on the map. */
export const arrivals = signal<Arrivals>();

export const foePresence = signal<Token["presence"]>("staged");

export const QUICK_COUNTS = [2, 3, 4, 6, 8];

export function awaitFoes(profile: Profile, count: number): void {
  const name = count === 1 ? profile.name : `${count} × ${profile.name}`;
  arrivals.value = { name, profile, count, size: profile.size };
}

function commandFor(waiting: Arrivals, at: Cell): Command {
  if ("characters" in waiting) return { type: "placeParty", characters: waiting.characters, at };
  return {
    type: "placeFoes",
    profile: waiting.profile,
    count: waiting.count,
    presence: foePresence.peek(),
    at,
  };
}

function preview(pointer: Pointer | undefined): void {
  const waiting = arrivals.peek();
  if (!pointer || !waiting) {
    mark("arrivals", []);
    return;
  }
  const { terrain } = board.peek();
  const { size, count } = waiting;
  const figures = combatants.peek().map(({ figure }) => figure);
  const places = nearestFreeCells(createBoard(terrain, figures), size, pointer.cell, count);
  const tone = "characters" in waiting ? "party" : "foes";
  const radius = 0.42 * size * terrain.grid.size;
  const rings = places.map(
    (at): Mark => ({ kind: "ring", tone, at: middleOf(terrain.grid, { at, size }), radius, fill: true }),
  );
  mark("arrivals", rings);
}

async function place({ cell }: Pointer): Promise<void> {
  const waiting = arrivals.peek();
  if (!waiting) return;
  arrivals.value = undefined;
  const placed = await send(commandFor(waiting, cell));
  if (!placed) arrivals.value ??= waiting;
}

export const placingTool: Tool = {
  cursor: "copy",
  hover: preview,
  press: () => ({ click: place, drag: preview, drop: place }),
};
