import { bearing, DEGREES_30, isBackFrom } from "../board/angles";
import type { Board } from "../board/board";
import { meets } from "../grid/lines";
import type { Figure, Segment } from "../grid/types";
import { figuresAround, threatens } from "./reach";

export type Flank = {
  partner: Figure;
  holds: boolean;
  /** Whichever of the two is itself flanked. */
  spoiledBy?: Figure;
};

/** The attacker's flank on a target, with a partner who makes it hold if there is one. */
export function flank(board: Board, attacker: Figure, target: Figure): Flank | undefined {
  if (!canFlank(board, attacker, target)) return undefined;
  const partners = figuresAround(board, target).filter(
    (other) => arePaired(board, attacker, other, target) && canFlank(board, other, target),
  );
  const [first] = partners;
  if (!first) return undefined;

  const isFlanked = (figure: Figure) => flankersOf(board, figure).length > 0;
  const clean = partners.find((partner) => !isFlanked(partner));
  if (isFlanked(attacker)) return { partner: clean ?? first, holds: false, spoiledBy: attacker };
  return clean ? { partner: clean, holds: true } : { partner: first, holds: false, spoiledBy: first };
}

/** Everyone who flanks a target by position, whether or not their flank holds. */
export function flankersOf(board: Board, target: Figure): Figure[] {
  const able = figuresAround(board, target).filter((figure) => canFlank(board, figure, target));
  return able.filter((figure) => able.some((other) => arePaired(board, figure, other, target)));
}

function canFlank(board: Board, figure: Figure, target: Figure): boolean {
  return figure.side !== "neutral" && figure.side !== target.side && threatens(board, figure, target);
}

/** Whether two of one side stand on opposite sides of a target. */
function arePaired({ terrain: { grid, tiling } }: Board, a: Figure, b: Figure, target: Figure): boolean {
  if (a.id === b.id || a.side !== b.side) return false;
  const from = bearing(tiling, target, a);
  const to = bearing(tiling, target, b);
  if (grid.kind === "square") return crossesSquare({ from, to }, target.size);
  return isBackFrom(tiling, from, to, DEGREES_30);
}

/** Whether a line meets two opposite sides of the square that reaches `half` each way from the origin. */
function crossesSquare(line: Segment, half: number): boolean {
  const meetsUpright = (x: number) => meets(line, { from: { x, y: -half }, to: { x, y: half } });
  const meetsLevel = (y: number) => meets(line, { from: { x: -half, y }, to: { x: half, y } });
  return (meetsUpright(-half) && meetsUpright(half)) || (meetsLevel(-half) && meetsLevel(half));
}
