import type { Grid } from "../geometry";
import { chooseGrid } from "./choose";
import { type Candidate, candidateOf } from "./evidence";
import { type GreyPicture, greyOf, halved, type Pixels } from "./grey-picture";
import { latticesOf, readingsOf } from "./lattices";
import { isOffsetInDoubt } from "./offset";

/** A doubtful grid has cells of the right size, which may lie in the wrong place. */
export type FoundGrid = Grid & { isDoubtful?: boolean };

/** Thick lines show only once the picture is shrunk, so it is looked at in this many sizes. */
const SIZES_TRIED = 3;
const SHORTEST_SIDE = 64;
const SHORTEST_PERIOD = 9;
/** Closer lines were seen better a size up. Shrunken, bricks would blur into a grid. */
const SHORTEST_WHEN_SHRUNK = 15;

function candidatesIn(picture: GreyPicture, shortest: number, namedSize?: number): Candidate[] {
  const { width, height, scale } = picture;
  const hints = namedSize ? [namedSize / scale] : [];
  const frame = { scale, middle: { x: width / 2, y: height / 2 } };
  return readingsOf(picture)
    .flatMap((reading) => latticesOf(reading, { shortest, side: Math.min(width, height), hints }))
    .map((lattice) => candidateOf(lattice, frame));
}

/**
 * The grid drawn on a picture, in its pixels, or nothing if its cells are in doubt: a wrong grid is worse than none.
 * `namedSize` is the size of a cell according to the file's name.
 */
export function findGrid(pixels: Pixels, namedSize?: number): FoundGrid | undefined {
  const candidates: Candidate[] = [];
  let picture = greyOf(pixels);
  for (
    let tried = 0;
    tried < SIZES_TRIED && Math.min(picture.width, picture.height) >= SHORTEST_SIDE;
    tried++
  ) {
    candidates.push(
      ...candidatesIn(picture, tried === 0 ? SHORTEST_PERIOD : SHORTEST_WHEN_SHRUNK, namedSize),
    );
    picture = halved(picture);
  }
  const longestSide = Math.max(pixels.width, pixels.height);
  const chosen = chooseGrid(candidates, longestSide, namedSize);
  return chosen && { ...chosen.grid, isDoubtful: isOffsetInDoubt(chosen, candidates, longestSide) };
}
