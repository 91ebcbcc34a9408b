import { counted } from "../../rules/basics/words";
import type { Grid, GridKind, Point } from "../../rules/geometry";
import { minus, times } from "../../rules/geometry/grid/vector";
import {
  type BarrierShape,
  barriersWithin,
  colourOf,
  FEET_PER_CELL,
  isWithin,
  type Light,
  lightsWithin,
  type MapFile,
  NO_CONTENTS,
} from "./contents";
import { withoutDoubles } from "./door-outlines";
import { type Floor, floorsOf } from "./foundry-floors";
import { type Scene, type SceneLight, sceneSchema, type Wall } from "./foundry-scene";
import { parsedMap } from "./json-shapes";
import { checkBarrierCount, checkMapSize } from "./limits";
import { tidyPoint } from "./segments";

/** By Foundry's number for each. A scene without a grid gets squares. */
const GRID_KINDS: GridKind[] = ["square", "square", "hex-pointy", "hex-pointy", "hex-flat", "hex-flat"];
const DOOR_STATES = ["closed", "open", "locked"] as const;
const SECRET_DOOR = 2;
/** Sight that is not blocked, or only from afar, as Foundry's windows have it. */
const CLEAR_SIGHT = [0, 30];
const HEX_PITCH = Math.sqrt(3) / 2;

/** How a scene's canvas, in pixels, becomes a map in cells. */
interface Frame {
  cell: number;
  feetPerUnit: number;
  grid: Grid;
  place(onCanvas: Point): Point;
}

/** The padding is whole rows and columns. An odd number of staggered ones adds half a hex the other way. */
function marginOf({ padding, width, height }: Scene, kind: GridKind, size: number): Point {
  const count = (side: number, pitch: number) => Math.ceil(((padding ?? 0) * side) / (size * pitch));
  if (kind === "square") return { x: count(width, 1) * size, y: count(height, 1) * size };
  const isPointy = kind === "hex-pointy";
  const staggered = count(isPointy ? height : width, HEX_PITCH);
  const across = staggered * HEX_PITCH * size;
  const along = (count(isPointy ? width : height, 1) + (staggered % 2) / 2) * size;
  return isPointy ? { x: along, y: across } : { x: across, y: along };
}

function frameOf(scene: Scene): Frame {
  const isOld = typeof scene.grid === "number";
  const { size, type, distance } =
    typeof scene.grid === "number"
      ? { size: scene.grid, type: scene.gridType, distance: scene.gridDistance }
      : scene.grid;
  const kind = GRID_KINDS[type ?? 1] ?? "square";
  const cell = isOld && kind !== "square" ? size * HEX_PITCH : size;
  const margin = marginOf(scene, isOld ? "square" : kind, size);
  const corner = {
    x: margin.x - (scene.background?.offsetX ?? scene.shiftX ?? 0),
    y: margin.y - (scene.background?.offsetY ?? scene.shiftY ?? 0),
  };
  const place = (onCanvas: Point) => times(minus(onCanvas, corner), 1 / cell);
  const origin = place(times(firstCellOf(kind, (type ?? 1) % 2 === 1), cell));
  const nearOrigin = kind === "square" ? { x: origin.x % 1, y: origin.y % 1 } : origin;
  return {
    cell,
    place,
    feetPerUnit: FEET_PER_CELL / (distance ?? FEET_PER_CELL),
    grid: { kind, size: 1, origin: tidyPoint(nearOrigin) },
  };
}

/** The grid's origin, in cells from the canvas's corner. Types 3 and 5 are half a hex along from 2 and 4. */
function firstCellOf(kind: GridKind, isStaggered: boolean): Point {
  if (kind === "square") return { x: 0, y: 0 };
  const [along, across] = [isStaggered ? 1 / 2 : 0, 1 / Math.sqrt(3)];
  return kind === "hex-pointy" ? { x: along, y: across } : { x: across, y: along };
}

const isPassable = ({ move, door }: Wall) => move === 0 && !door;
const isClear = ({ sight, sense }: Wall) => CLEAR_SIGHT.includes(sight ?? sense ?? 1);

function barriersOf(walls: Wall[], { place }: Frame): BarrierShape[] {
  const shapes = walls.map((wall): BarrierShape => {
    const [x1, y1, x2, y2] = wall.c;
    const ends = { from: place({ x: x1, y: y1 }), to: place({ x: x2, y: y2 }) };
    if (!wall.door) return { ...ends, kind: isClear(wall) ? "window" : "wall" };
    return {
      ...ends,
      kind: "door",
      door: wall.door === SECRET_DOOR ? "secret" : (DOOR_STATES[wall.ds ?? 0] ?? "closed"),
    };
  });
  const { doors = [], others = [] } = Object.groupBy(shapes, ({ kind }) =>
    kind === "door" ? "doors" : "others",
  );
  return [...others, ...withoutDoubles(doors, ({ door }) => Number(door === "secret"))];
}

function shedsDarkness(light: SceneLight): boolean {
  const { negative, luminosity = 0, bright = 0, dim = 0 } = light.config ?? light;
  return Boolean(negative) || Math.min(luminosity, bright, dim) < 0;
}

function lightOf(light: SceneLight, { place, feetPerUnit }: Frame): Light {
  const { bright = 0, dim = 0, color = light.tintColor } = light.config ?? light;
  const scale = shedsDarkness(light) ? 0 : feetPerUnit;
  return {
    at: place(light),
    bright: bright * scale,
    dim: dim * scale,
    ...colourOf(color),
    ...(light.hidden && { out: true }),
  };
}

function remarksOn(walls: Wall[], lights: SceneLight[]): string[] {
  const curtains = walls.filter((wall) => isPassable(wall) && !isClear(wall)).length;
  const dark = lights.filter(shedsDarkness).length;
  return [
    ...(curtains > 0 ? [`Riposte left out ${counted(curtains, "wall")} that tokens can walk through.`] : []),
    ...(dark > 0
      ? [`Riposte cannot show ${counted(dark, "source")} of darkness. Paint it with the Zone tool.`]
      : []),
  ];
}

function mapOf(scene: Scene, frame: Frame, { holds, pictureName, tile }: Floor): Omit<MapFile, "name"> {
  const { cell, grid, place } = frame;
  const size = { width: scene.width / cell, height: scene.height / cell };
  checkMapSize(size.width, size.height);
  const [walls, sceneLights] = [scene.walls.filter(holds), scene.lights.filter(holds)];
  const { lights, remarks } = lightsWithin(
    size,
    sceneLights.map((light) => lightOf(light, frame)),
  );
  const pins = scene.notes
    .filter(holds)
    .flatMap(({ text, ...at }) => (text ? [{ at: place(at), text }] : []));
  const area = tile && { ...place(tile), width: tile.width / cell, height: tile.height / cell };
  return {
    ...NO_CONTENTS,
    source: "foundry",
    size,
    grid,
    ...(grid.kind !== "square" && { basis: "scene" }),
    pictureName,
    ...(area && Math.min(area.width, area.height) >= 1 && { pictureArea: area }),
    barriers: barriersWithin(
      size,
      barriersOf(
        walls.filter((wall) => !isPassable(wall)),
        frame,
      ),
    ),
    lights,
    pins: pins.filter(({ at }) => isWithin(size, at)),
    remarks: [...remarks, ...remarksOn(walls, sceneLights)],
  };
}

/** One map for each floor, from the lowest up. */
export function readFoundryScene(fileTitle: string, json: Record<string, unknown>): MapFile[] {
  if (Array.isArray(json.walls)) checkBarrierCount(json.walls.length);
  const scene = parsedMap(sceneSchema, json);
  const frame = frameOf(scene);
  const title = scene.name?.trim() || fileTitle;
  const floors = floorsOf(scene);
  return floors.map((floor, index) => ({
    ...mapOf(scene, frame, floor),
    name: floors.length === 1 ? title : `${title}: ${floor.name || `floor ${index + 1}`}`,
  }));
}
