import type { Cell, Grid, Point } from "../../../rules/geometry";
import { cornersOf, middleOf } from "../../../rules/geometry/grid/grid";
import type { Card, PhoneMap } from "../../../rules/views/player/phone-view";
import { widthOf } from "./token";

const through = (points: Point[]) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

const outlinesOf = (grid: Grid, cells: Cell[]) =>
  cells.map((cell) => `${through(cornersOf(grid, cell))}z`).join("");

const EVERYWHERE = "M-2000-2000H2000V2000H-2000z";

/** Dims all the ground that the hero cannot walk to. */
export function OutOfReach({ grid, reachable }: { grid: Grid; reachable: Cell[] }) {
  return <path class="out-of-reach" d={EVERYWHERE + outlinesOf(grid, reachable)} />;
}

/** Where the card's move would go, or what its action is aimed at. */
export function Marks({ map: { grid, tokens, own }, card }: { map: PhoneMap; card: Card }) {
  const { path, cells, rings, lineTo } = card.marks;
  const [hero, target] = [own, lineTo].map((wanted) => tokens.find(({ id }) => id === wanted));
  return (
    <g class="marks" data-refused={card.objection !== undefined}>
      {cells && <path class="landing" d={outlinesOf(grid, cells)} />}
      {hero && path && (
        <path class="line" d={through(path.map((at) => middleOf(grid, { at, size: hero.size })))} />
      )}
      {hero && target && <path class="line" d={through([middleOf(grid, hero), middleOf(grid, target)])} />}
      {tokens
        .filter(({ id }) => rings?.includes(id))
        .map((token) => {
          const { x, y } = middleOf(grid, token);
          return <circle class="line" cx={x} cy={y} r={0.6 * widthOf(grid, token)} />;
        })}
    </g>
  );
}
