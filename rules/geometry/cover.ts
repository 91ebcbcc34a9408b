import { type Board, centresOf, figuresIn } from "./board";
import { areWalledOff } from "./full-cover";
import { cellsOf } from "./grid";
import { barring, meets, type Passage, passageOf, stretchOn } from "./lines";
import { type Edge, edgesOn, isWall, type Terrain } from "./terrain";
import { CELL_WIDTH, toMap } from "./tiling";
import type { Barrier, Figure, Point, Segment } from "./types";
import { along, type Box, boxAround } from "./vector";

export type CoverSource =
  { kind: "barrier"; barrier: Barrier; at: Point } | { kind: "creature"; figure: Figure; at: Point };

export type Cover = {
  degree: "none" | "partial" | "full";
  /** Between the pair of cell centres that is best for the attacker. */
  line: Segment;
  /** Nearest to the attacker first. */
  sources: CoverSource[];
};

type Obstacle = {
  share: number;
  what: { kind: "barrier"; barrier: Barrier } | { kind: "creature"; figure: Figure };
};

export function cover(board: Board, attacker: Figure, target: Figure): Cover {
  const { terrain } = board;
  const own = centresOf(terrain, attacker);
  const others = centresOf(terrain, target);
  const box = boxAround([...own, ...others], CELL_WIDTH);
  const edges = terrain.edgesIn(box);
  const walls = edges.filter(isWall);
  const lines = linesBetween(terrain, own, others);

  if (areWalledOff(terrain, own, others, walls)) {
    const line = lines.reduce((shortest) => shortest);
    return report(terrain, "full", line, barriersOn(line, walls));
  }

  const bystanders = bystandersIn(board, box, attacker, target);
  const blocked: { line: Segment; obstacles: Obstacle[] }[] = [];
  for (const line of lines) {
    const obstacles = [...barriersOn(line, edges), ...creaturesOn(terrain, line, bystanders)];
    if (obstacles.length === 0) return report(terrain, "none", line, []);
    blocked.push({ line, obstacles });
  }
  const best = blocked.reduce((a, b) => (b.obstacles.length < a.obstacles.length ? b : a));
  return report(terrain, "partial", best.line, best.obstacles);
}

/** Whether the degree of cover is "none", without the work of saying why not. */
export function hasClearShot(board: Board, attacker: Figure, target: Figure): boolean {
  const { terrain } = board;
  const isClear = (line: Segment) => {
    if (barriersOn(line, edgesOn(terrain, line)).length > 0) return false;
    const bystanders = bystandersIn(board, boxAround([line.from, line.to]), attacker, target);
    return creaturesOn(terrain, line, bystanders).length === 0;
  };
  const ends = centresOf(terrain, target);
  return centresOf(terrain, attacker).some((from) => ends.some((to) => isClear({ from, to })));
}

/** Those who are big enough, and upright, to give the target cover. */
function bystandersIn(board: Board, box: Box, attacker: Figure, target: Figure): Figure[] {
  const couldCover = ({ id, posture, size }: Figure) =>
    id !== attacker.id && id !== target.id && posture === "standing" && 2 * size >= target.size;
  return figuresIn(board, box, couldCover);
}

/** Shortest first. */
function linesBetween({ tiling }: Terrain, starts: Point[], ends: Point[]): Segment[] {
  const lengthSquared = ({ from, to }: Segment) =>
    tiling.xWeight * (to.x - from.x) ** 2 + (to.y - from.y) ** 2;
  const lines: Segment[] = [];
  for (const from of starts) {
    for (const to of ends) lines.push({ from, to });
  }
  return lines.sort((a, b) => lengthSquared(a) - lengthSquared(b));
}

function barriersOn(line: Segment, edges: Edge[]): Obstacle[] {
  const obstacles: Obstacle[] = [];
  for (const edge of edges) {
    const stretch = meets(line, edge) && stretchOn(line, edge);
    // A window or low barrier in the attacker's half is shot over.
    const coversFrom = isWall(edge) ? 0 : 1 / 2;
    if (!stretch || stretch.last < coversFrom) continue;
    obstacles.push({
      share: Math.max(stretch.first, coversFrom),
      what: { kind: "barrier", barrier: edge.barrier },
    });
  }
  return obstacles;
}

function creaturesOn({ grid, tiling }: Terrain, line: Segment, bystanders: Figure[]): Obstacle[] {
  const passages: (Passage & { figure: Figure })[] = [];
  for (const figure of bystanders) {
    for (const cell of cellsOf(grid, figure)) {
      const passage = passageOf(tiling, line, cell);
      if (passage && passage.last > 0 && passage.first < 1) passages.push({ ...passage, figure });
    }
  }
  if (passages.length === 0) return [];
  const obstacles = new Map<Figure, Obstacle>();
  for (const { figure, first, last } of barring(passages)) {
    if (!obstacles.has(figure))
      obstacles.set(figure, { share: (first + last) / 2, what: { kind: "creature", figure } });
  }
  return [...obstacles.values()];
}

function report(
  { grid }: Terrain,
  degree: Cover["degree"],
  onLattice: Segment,
  obstacles: Obstacle[],
): Cover {
  const line = { from: toMap(grid, onLattice.from), to: toMap(grid, onLattice.to) };
  const sources = obstacles
    .sort((a, b) => a.share - b.share)
    .map(({ what, share }) => ({ ...what, at: along(line.from, line.to, share) }));
  return { degree, line, sources };
}
