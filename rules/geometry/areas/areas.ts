import { DEGREES_30, DEGREES_45, headingOf, isWithinAngle } from "../board/angles";
import { type Board, figuresIn } from "../board/board";
import { groundDistance } from "../board/distance";
import { levelOf } from "../board/levels";
import { isOnMap, type Terrain } from "../board/terrain";
import { isFullyCovered } from "../cover/full-cover";
import { cellNumber, cellsOf, centreOf } from "../grid/grid";
import { passageOf } from "../grid/lines";
import type { Tiling } from "../grid/tiling";
import { type Body, type Cell, FEET_PER_CELL, type Figure, type Space, type Template } from "../grid/types";
import { boxAround, minus, plus } from "../grid/vector";

/** The largest radius or length of an area. */
export const MOST_AREA_FEET = 300;

/** The largest token reaches this many cells past its `at`. */
const WIDEST_SPACE = 2;

/** The cells of an area, by column and then row, and whom it catches. Only a burst can do without a user. */
export function areaOf(board: Board, template: Template, user?: Figure): { cells: Cell[]; caught: Figure[] } {
  const { terrain } = board;
  const cells = areaCells(terrain, template, user);
  if (cells.length === 0) return { cells, caught: [] };
  const numbers = new Set(cells.map(cellNumber));
  const level = levelOf(terrain, sourceOf(terrain, template, user));
  const isCaught = (figure: Figure) =>
    Math.abs(levelOf(terrain, figure) - level) <= template.feet &&
    cellsOf(terrain.grid, figure).some((cell) => numbers.has(cellNumber(cell)));
  return { cells, caught: figuresIn(board, boxAround(cells.map(terrain.tiling.centre)), isCaught) };
}

export function areaCells(terrain: Terrain, template: Template, user?: Figure): Cell[] {
  const { grid } = terrain;
  const source = sourceOf(terrain, template, user);
  const isInShape = shapeOf(terrain, template, source);
  const own = user && template.shape !== "burst" ? cellsOf(grid, user).map(cellNumber) : [];
  const range = boxAround([source.at], Math.floor(template.feet / FEET_PER_CELL) + WIDEST_SPACE);
  const cells: Cell[] = [];
  for (let x = range.minX; x <= range.maxX; x++) {
    for (let y = range.minY; y <= range.maxY; y++) {
      const at = { x, y };
      if (!isInShape(at) || own.includes(cellNumber(at)) || !isOnMap(terrain, centreOf(grid, at))) continue;
      if (!isFullyCovered(terrain, source, { at, size: 1 })) cells.push(at);
    }
  }
  return cells;
}

/** What cover and height are judged from. */
function sourceOf(terrain: Terrain, { shape, at, height }: Template, user?: Figure): Body {
  if (shape === "burst" || !user) return { at, size: 1, height };
  if (shape === "aura") return user;
  return { at, size: 1, height: levelOf(terrain, user) - terrain.relief.feetAt(at) };
}

function shapeOf({ grid, tiling }: Terrain, template: Template, source: Space): (cell: Cell) => boolean {
  const { shape, feet, at, corner = at, direction = { x: 1, y: 0 } } = template;
  // Whatever the campaign's diagonals, so that an area is round.
  const measure = { tiling, diagonals: "alternating" } as const;
  const isNear = (cell: Cell) => groundDistance(measure, source, { at: cell, size: 1 }) <= feet;
  if (shape === "aura") return isNear;
  if (shape === "line") return (cell) => isNear(cell) && isOnRay(tiling, at, direction, cell);

  const isSquare = grid.kind === "square";
  const isInBurst = isSquare ? (cell: Cell) => feetFromCorner(corner, cell) <= feet : isNear;
  if (shape === "burst") return isInBurst;

  const tip = isSquare ? minus(corner, { x: 0.5, y: 0.5 }) : at;
  const ahead = headingOf(tiling, direction);
  const spread = isSquare ? DEGREES_45 : DEGREES_30;
  return (cell) =>
    isInBurst(cell) && isWithinAngle(tiling, headingOf(tiling, minus(cell, tip)), ahead, spread);
}

/** The four squares that touch a corner are 5 ft from it, and diagonals go on 10, 5, 10. */
function feetFromCorner(corner: Cell, cell: Cell): number {
  const x = Math.abs(cell.x + 0.5 - corner.x) + 0.5;
  const y = Math.abs(cell.y + 0.5 - corner.y) + 0.5;
  return (Math.max(x, y) + Math.floor(Math.min(x, y) / 2)) * FEET_PER_CELL;
}

/** A ray along an edge takes the cell on its right. */
function isOnRay(tiling: Tiling, home: Cell, direction: Cell, cell: Cell): boolean {
  const ray = { from: tiling.centre(home), to: tiling.centre(plus(home, direction)) };
  const passage = passageOf(tiling, ray, cell);
  return passage !== undefined && passage.way !== "left" && passage.first > 0 && passage.first < passage.last;
}
