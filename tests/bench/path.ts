import PF from "pathfinding";
import {
  type Barrier,
  bystanderAt,
  type Cell,
  createBoard,
  createTerrain,
  FEET_PER_CELL,
  findPath,
} from "../../rules/geometry";
import { SQUARE_GRID, seededRandom } from "./scenes";
import { type Reading, speedup } from "./timing";

const SIDE = 200;
const LAST = SIDE - 1;
const ROOM = 10;

const TRIPS: [Cell, Cell][] = [
  [
    { x: 1, y: 1 },
    { x: LAST, y: LAST },
  ],
  [
    { x: LAST, y: 1 },
    { x: 1, y: LAST },
  ],
  [
    { x: 1, y: 105 },
    { x: LAST, y: 95 },
  ],
  [
    { x: 65, y: LAST },
    { x: 135, y: 1 },
  ],
];

/**
 * A long path through rooms on 200 × 200 squares, against the pathfinding package's A*. Both move eight ways, cut
 * no corners and pay 1.5 for a diagonal. Each has its map ready, and searches afresh every time.
 */
export function pathSpeedup(): Reading {
  const rock = rooms();
  const terrain = createTerrain({
    grid: SQUARE_GRID,
    diagonals: "alternating",
    size: { width: SIDE, height: SIDE },
    barriers: rock.flatMap((row, y) => row.flatMap((isRock, x) => (isRock ? wallsFilling({ x, y }) : []))),
  });
  const finder = peerFinder();

  const ours = ([from, to]: [Cell, Cell]) => {
    const walker = bystanderAt(from);
    const board = createBoard(terrain, [walker]);
    return () => findPath(board, walker, to);
  };
  const peer = ([from, to]: [Cell, Cell]) => {
    const grid = new PF.Grid(rock);
    return () => finder.findPath(from.x, from.y, to.x, to.y, grid);
  };

  for (const trip of TRIPS) {
    const [ourFeet, peerFeet] = [ours(trip)()?.feet, feetAlong(peer(trip)())];
    if (ourFeet !== peerFeet)
      throw new Error(`Riposte's path is ${ourFeet} ft long, and the peer's ${peerFeet} ft.`);
  }
  return speedup(TRIPS, ours, peer);
}

const DIAGONAL = 1.5;

/** The peer takes a diagonal's cost from Math.SQRT2, so its own search is compiled again with another Math. */
function peerFinder(): PF.AStarFinder {
  const finder = new PF.AStarFinder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: (x, y) => Math.max(x, y) + (DIAGONAL - 1) * Math.min(x, y),
  });
  const compile = new Function("Heap", "Util", "Math", `return ${finder.findPath}`);
  finder.findPath = compile(Reflect.get(PF, "Heap"), PF.Util, { abs: Math.abs, SQRT2: DIAGONAL });
  return finder;
}

function feetAlong(path: number[][]): number {
  const steps = path
    .slice(1)
    .map(([x, y], index) => (x !== path[index]?.[0] && y !== path[index]?.[1] ? DIAGONAL : 1));
  return Math.floor(steps.reduce((sum, step) => sum + step, 0)) * FEET_PER_CELL;
}

/** Rows of cells, 1 for rock: a grid of rooms, most of whose sides have a doorway. */
function rooms(): number[][] {
  const random = seededRandom(7);
  const doorways = new Set<string>();
  const gap = () => 1 + Math.floor(random() * (ROOM - 1));
  for (let y = 0; y < SIDE; y += ROOM) {
    for (let x = 0; x < SIDE; x += ROOM) {
      if (random() < 0.85) doorways.add(`${x + gap()},${y}`);
      if (random() < 0.85) doorways.add(`${x},${y + gap()}`);
    }
  }
  const isRock = (x: number, y: number) => (x % ROOM === 0 || y % ROOM === 0) && !doorways.has(`${x},${y}`);
  return Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => Number(isRock(x, y))));
}

/** Two walls from corner to corner fill a cell, and seal its corners as the peer's blocked cells do. */
function wallsFilling({ x, y }: Cell): Barrier[] {
  return [
    { id: `${x},${y} down`, kind: "wall", from: { x, y }, to: { x: x + 1, y: y + 1 } },
    { id: `${x},${y} up`, kind: "wall", from: { x, y: y + 1 }, to: { x: x + 1, y } },
  ];
}
