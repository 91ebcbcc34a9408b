import type { Grid, Point } from "../../../rules/geometry";
import type { Frames } from "../frames";
import { type Lens, place } from "../lens";
import { PaintedSprite } from "../painted-sprite";
import { wholeTile } from "../pictures/pyramid";
import type { TileCache } from "../pictures/tile-cache";
import type { Audience, SceneToken } from "../scene";
import { contains, grown } from "../view";
import { paintToken, TOKEN_REACH, tokenRadius } from "./paint-token";

const MOST_PIXELS = 1024;

/** On the TV, the markers of a token that is smaller than this, in units of text size, grow to stay legible. */
const LEGIBLE_SIZE = 72;
const MOST_ENLARGEMENT = 1.45;

export type TokenContext = { audience: Audience; pictures: TileCache; frames: Frames };

/** All that a token's painting depends on. */
export const lookOf = (token: SceneToken): string =>
  JSON.stringify({ ...token, at: undefined, lifted: undefined });

function opacityOf(token: SceneToken): number {
  if (token.lifted) return 0.35;
  if (token.hidden || token.staged) return 0.6;
  return token.posture === "dead" ? 0.8 : 1;
}

/** A token that repaints itself only when its look changes, and only while in view. */
export class TokenSprite extends PaintedSprite {
  private token?: SceneToken;
  private look = "";
  private painted?: { look: string; pixels: number; quarterTurns: number; grid: Grid; complete: boolean };

  constructor(private readonly context: TokenContext) {
    super();
  }

  show(token: SceneToken): void {
    if (token === this.token) return;
    this.token = token;
    this.look = lookOf(token);
    this.alpha = opacityOf(token);
  }

  drawAt(middle: Point, grid: Grid, lens: Lens): void {
    if (!this.token) return;
    const reach = (tokenRadius(grid, this.token) * TOKEN_REACH) / 100;
    this.visible = contains(grown(lens.visible, reach), middle);
    if (!this.visible) return;
    const pixels = Math.min(2 * reach * lens.paintScale, MOST_PIXELS);
    this.refresh(this.token, pixels, grid, lens);
    const stretch = (2 * reach * lens.scale) / (this.painted?.pixels ?? pixels);
    const half = (this.texture.width * stretch) / 2;
    const { x, y } = place(lens, middle);
    this.scale.set(stretch);
    this.position.set(Math.round(x - half), Math.round(y - half));
  }

  private refresh(token: SceneToken, pixels: number, grid: Grid, { quarterTurns, ui }: Lens): void {
    const { look, painted, context } = this;

    const sameMap = painted?.quarterTurns === quarterTurns && painted.grid.kind === grid.kind;
    const sameLook = sameMap && painted.look === look && painted.complete;
    // After a zoom, the old painting will do for a few frames.
    if (sameLook && (painted.pixels === pixels || !context.frames.canSpareTime())) return;

    const picture = "picture" in token.portrait ? token.portrait.picture : undefined;
    const portrait = picture && context.pictures.want(picture, wholeTile(picture));
    const hollow = context.audience === "players" && token.miniature === true;
    const shortfall = context.audience === "players" ? (LEGIBLE_SIZE * ui * token.size) / pixels : 1;
    const enlargement = Math.min(Math.max(shortfall, 1), MOST_ENLARGEMENT);
    this.paint(pixels, pixels, (pen) => {
      pen.translate(pen.canvas.width / 2, pen.canvas.height / 2);
      pen.scale(pixels / 2 / TOKEN_REACH, pixels / 2 / TOKEN_REACH);
      paintToken(pen, token, { grid, quarterTurns, hollow, enlargement, picture: portrait?.bitmap });
    });
    this.painted = { look, pixels, quarterTurns, grid, complete: portrait?.settled ?? true };
  }
}
