import {
  along,
  type Box,
  boxAround,
  cellAt,
  centreOf,
  middleOf,
  type Point,
  type Rect,
} from "../../geometry";
import { extentOf } from "../fog/mask";
import type { PlayerView } from "./player-view";
import type { Presentation } from "./presentation";

/** The TV's window, in CSS pixels. */
export interface Glass {
  width: number;
  height: number;
  pixelsPerInch: number;
}

export interface Shot {
  centre: Point;
  /** CSS pixels per map unit. */
  scale: number;
  quarterTurns: number;
}

/** The share of the screen's shorter side that the turn bar takes. */
export const TURN_BAR_SHARE = 0.11;

/** Cells along the screen's shorter side: when following the turn, and the fewest when fitting. */
const FOLLOW_CELLS = 13;
const FEWEST_CELLS = 9;

/** The map's direction that is down the screen, after each number of quarter turns. */
const DOWN: Point[] = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
];

const middleOfBox = ({ minX, minY, maxX, maxY }: Box) =>
  along({ x: minX, y: minY }, { x: maxX, y: maxY }, 0.5);

/** The whole map, less its solid rock and the fog that the players have yet to lift. */
function groundOf({ map, patches, fogMode, known, tokens }: PlayerView): Box {
  const whole = { minX: 0, minY: 0, maxX: map.size.width, maxY: map.size.height };
  if (fogMode === "none" && (map.picture || map.ground)) return whole;
  const ground =
    fogMode === "none" ? patches.flatMap(({ polygons }) => polygons.flat()) : known.flatMap(extentOf);
  if (ground.length === 0) return whole;
  return boxAround([...ground, ...tokens.map((token) => middleOf(map.grid, token))], 0.75 * map.grid.size);
}

/** Whoever is up, or else the party, or else the ground. */
function focusOf(view: PlayerView, ground: Box): Point {
  const up = view.tokens.filter(({ id }) => id === view.turn?.acting[0]);
  const subjects = up.length > 0 ? up : view.tokens.filter(({ side }) => side === "party");
  const middles = subjects.map((token) => middleOf(view.map.grid, token));
  return middleOfBox(middles.length > 0 ? boxAround(middles) : ground);
}

/** As near to `wanted` as shows nothing past `low` and `high`. */
function keptWithin(wanted: number, low: number, high: number, span: number): number {
  if (span >= high - low) return (low + high) / 2;
  return Math.min(Math.max(wanted, low + span / 2), high - span / 2);
}

/** The glass that the turn bar leaves clear, along the map's axes. `shift` is from its middle to the screen's. */
interface ClearGlass {
  across: number;
  down: number;
  shift: Point;
}

function clearGlass(view: PlayerView, { quarterTurns, flat }: Presentation, glass: Glass): ClearGlass {
  const bar = view.turn ? Math.min(glass.width, glass.height) * TURN_BAR_SHARE : 0;
  const clearHeight = glass.height - (flat ? 2 * bar : bar);
  const [across, down] = quarterTurns % 2 === 0 ? [glass.width, clearHeight] : [clearHeight, glass.width];
  const pastBar = flat ? 0 : bar / 2;
  const { x = 0, y = 0 } = DOWN[quarterTurns] ?? {};
  return { across, down, shift: { x: x * pastBar, y: y * pastBar } };
}

/** The centre that shows `focus`, and as much of the ground around it as there is room for. */
function centreNear(focus: Point, ground: Box, { across, down, shift }: ClearGlass, scale: number): Point {
  return {
    x: keptWithin(focus.x, ground.minX, ground.maxX, across / scale) + shift.x / scale,
    y: keptWithin(focus.y, ground.minY, ground.maxY, down / scale) + shift.y / scale,
  };
}

function automaticShot(view: PlayerView, presentation: Presentation, glass: Glass): Shot {
  const { framing, quarterTurns } = presentation;
  const clear = clearGlass(view, presentation, glass);
  const ground = groundOf(view);
  const scaleFor = (cells: number) => Math.min(glass.width, glass.height) / (cells * view.map.grid.size);
  const fitting = Math.min(
    clear.across / (ground.maxX - ground.minX),
    clear.down / (ground.maxY - ground.minY),
    scaleFor(FEWEST_CELLS),
  );
  const scale = framing === "follow" ? Math.max(fitting, scaleFor(FOLLOW_CELLS)) : fitting;
  const focus = framing === "follow" ? focusOf(view, ground) : middleOfBox(ground);
  return { centre: centreNear(focus, ground, clear, scale), scale, quarterTurns };
}

/** Where the TV looks. It is worked out from the players' view, so it cannot drift towards a secret. */
export function shotOf(view: PlayerView, presentation: Presentation, glass: Glass): Shot {
  const { framing, centre, span, quarterTurns } = presentation;
  const { grid } = view.map;
  if (framing === "outline") return { centre, scale: glass.width / span, quarterTurns };
  if (framing !== "true-scale") return automaticShot(view, presentation, glass);
  // Always centred on a cell, so that the grid stays under the miniatures when the view pans.
  return {
    centre: centreOf(grid, cellAt(grid, centre)),
    scale: glass.pixelsPerInch / grid.size,
    quarterTurns,
  };
}

/** Where to point a view that stays put, such as true scale, so that it takes in the fight. */
export function centreOnFight(view: PlayerView, presentation: Presentation, glass: Glass): Point {
  const { scale } = shotOf(view, presentation, glass);
  const ground = groundOf(view);
  return centreNear(focusOf(view, ground), ground, clearGlass(view, presentation, glass), scale);
}

/** The part of the map that a shot takes in. */
export function outlineOf({ centre, scale, quarterTurns }: Shot, glass: Glass): Rect {
  const [across, down] = quarterTurns % 2 === 0 ? [glass.width, glass.height] : [glass.height, glass.width];
  const [width, height] = [across / scale, down / scale];
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
}
