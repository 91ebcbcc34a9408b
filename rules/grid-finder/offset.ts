// A floor's pattern may repeat once a cell too. Then the size of a cell is plain, but not where its lines lie.
import { lengthBetween, snapPoint } from "../geometry";
import { scoreOf } from "./combs";
import type { Candidate } from "./evidence";
import { linesPerCell } from "./lattices";
import { acrossOf } from "./ridges";

/** In cells. Nearer than this, another line is only the edge of a thick one. */
const APART = 0.12;
/** A dark line has light flanks, and a light one dark, out to about this many pixels of the picture as it was searched. */
const FLANK = 7;
/** Other lines that score this share of the grid's own could be the grid. */
const RIVAL = 0.6;
/** A room of so few cells along, with less than this of its grid showing, has too few lines to go by. */
const SMALL_ROOM = { cells: 12, coverage: 0.65 };

/** Whether there are lines beside the grid's, dark or light, that are nearly as plain. Tiles of half a cell do not count. */
function hasRivalLines({ lattice: { reading, cell, origin } }: Candidate): boolean {
  const period = cell / linesPerCell(reading.kind);
  const rivalled = reading.families.filter(({ ridges, profile }) => {
    const phase = acrossOf(ridges, origin);
    const toBeat = RIVAL * scoreOf(profile, period, phase);
    for (let shift = APART * cell; shift <= period - APART * cell; shift += 0.5) {
      const isMidway = Math.abs(shift / period - 0.5) < 0.05;
      const isFlank = Math.min(shift, period - shift) < FLANK;
      const score = scoreOf(profile, period, phase + shift);
      if (!isMidway && (isFlank ? score : Math.abs(score)) >= toBeat) return true;
    }
    return false;
  });
  // Any two of a hex grid's three families fix its place.
  return reading.families.length - rivalled.length < 2;
}

/** Whether another look at the picture found the same squares in another place. */
function hasRivalLattice({ grid, score }: Candidate, candidates: Candidate[]): boolean {
  return candidates.some(
    (other) =>
      other.grid.kind === "square" &&
      Math.abs(other.grid.size / grid.size - 1) <= 0.02 &&
      other.score >= RIVAL * score &&
      lengthBetween(snapPoint(grid, other.grid.origin), other.grid.origin) >
        Math.max(APART * grid.size, FLANK * other.frame.scale),
  );
}

export function isOffsetInDoubt(chosen: Candidate, candidates: Candidate[], longestSide: number): boolean {
  const { grid, coverage } = chosen;
  if (longestSide / grid.size <= SMALL_ROOM.cells && coverage < SMALL_ROOM.coverage) return true;
  // A grid that was picked out of finer floor tiles has their lines between its own.
  if (!candidates.includes(chosen)) return false;
  return hasRivalLines(chosen) || (grid.kind === "square" && hasRivalLattice(chosen, candidates));
}
