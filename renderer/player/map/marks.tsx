import type { Cell, Grid, Point } from "../../../rules/geometry";
import { cornersOf, middleOf } from "../../../rules/geometry/grid/grid";
import type { Card, PhoneMap } from "../../../rules/views/player/phone-view";
import { widthOf } from "./token";

const through = (points: Point[]) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

export function Cells({ grid, cells, look }: { grid: Grid; cells: Cell[]; look: string }) {
  return <path class={look} d={cells.map((cell) => `${through(cornersOf(grid, cell))}z`).join("")} />;
}

/** Where the card's move would go, or what its action is aimed at. */
export function Marks({ map: { grid, tokens, own }, card }: { map: PhoneMap; card: Card }) {
  const { path, cells, rings, lineTo } = card.marks;
  const [hero, target] = [own, lineTo].map((wanted) => tokens.find(({ id }) => id === wanted));
  return (
    <g class="marks" data-refused={card.objection !== undefined}>
      {cells && <Cells grid={grid} cells={cells} look="landing" />}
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
