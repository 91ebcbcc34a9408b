import type { Play } from "../engine/core/play";
import { boxAround, type Point, type Rect } from "../geometry";
import { plus, times } from "../geometry/grid/vector";
import { moveFog } from "../perception/move-fog";
import type { BattleMap } from "../records/encounter";
import { contentsOf } from "../records/encounter-tables";
import { openEncounter, rowsIn } from "../records/lookup";
import { mapFields } from "../records/map-fields";
import { pointSchema } from "../records/shapes";
import { type Row, tableSchemas } from "../records/tables";
import { checkMapSize } from "./limits";

/** Map units left free beyond what is drawn past the edge. */
const MARGIN = 2;

const pictureAreaOf = (map: BattleMap): Rect => map.pictureArea ?? { x: 0, y: 0, ...map.size };

/** Moves every point of every row. Cells stay as they are, since the grid moves too. */
function moveDrawing(play: Play, encounter: string, scale: number, move: (point: Point) => Point): void {
  for (const { table, rows } of contentsOf(play.state, encounter)) {
    const moved = rows.map((row) => mapFields<Row, Point>(tableSchemas[table], row, pointSchema, move));
    play.put(table, moved);
  }
  const props = rowsIn(play.state.props, encounter).map((prop) => ({ ...prop, size: prop.size * scale }));
  play.put("props", props);
}

/** Scales, then shifts, everything on the open map. */
function reframe(play: Play, size: BattleMap["size"], scale: number, by: Point): void {
  checkMapSize(size);
  const { id, map } = openEncounter(play.state);
  const move = (point: Point) => plus(times(point, scale), by);
  const area = pictureAreaOf(map);
  play.update("encounters", id, ({ map: draft }) => {
    draft.size = size;
    draft.grid = { ...map.grid, size: map.grid.size * scale, origin: move(map.grid.origin) };
    if (map.picture || map.pictureArea)
      draft.pictureArea = { ...move(area), width: area.width * scale, height: area.height * scale };
  });
  if (scale === 1 && by.x === 0 && by.y === 0) return;
  moveDrawing(play, id, scale, move);
  moveFog(play, id, { scale, by });
}

/** Makes a cell one map unit across, which is the scale that walls, doors and ground are drawn for. */
export function scaleToGrid(play: Play): void {
  const { size, grid } = openEncounter(play.state).map;
  if (grid.size === 1) return;
  const scaled = { width: Math.max(1, size.width / grid.size), height: Math.max(1, size.height / grid.size) };
  reframe(play, scaled, 1 / grid.size, { x: 0, y: 0 });
}

/** Grows the open map until it holds these points. Call it last, since it may shift everything. */
export function growToHold(play: Play, points: readonly Point[]): void {
  const { width, height } = openEncounter(play.state).map.size;
  const box = boxAround(points);
  const growth = (overhang: number) => (overhang > 1e-6 ? Math.ceil(overhang) + MARGIN : 0);
  const by = { x: growth(-box.minX), y: growth(-box.minY) };
  const size = {
    width: by.x + width + growth(box.maxX - width),
    height: by.y + height + growth(box.maxY - height),
  };
  if (size.width > width || size.height > height) reframe(play, size, 1, by);
}
