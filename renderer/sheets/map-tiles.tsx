import type { MapPlan } from "../../rules/views/paper/map-plan";
import { OVERLAP, type Tile } from "../../rules/views/paper/tiling";
import { PaintedMap } from "./painted-map";
import "./map-tiles.css";

export function MapTiles({ plan, tiles }: { plan: MapPlan; tiles: Tile[] }) {
  return (
    <>
      {tiles.map(({ label, rect, isFirstColumn, isFirstRow }) => (
        <article key={label} class="map-tile" style={{ "--overlap": `${OVERLAP}in` }}>
          <p>
            <b>{label}</b> Print at 100%. Cut along the dashed lines, and lay this page over its neighbours to
            the left and above.
          </p>
          <div>
            <PaintedMap plan={plan} rect={rect} inches={rect.width / plan.map.grid.size} />
            {!isFirstColumn && <i class="cut-left" />}
            {!isFirstRow && <i class="cut-top" />}
          </div>
        </article>
      ))}
    </>
  );
}
