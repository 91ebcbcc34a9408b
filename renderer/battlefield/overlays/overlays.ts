import { Bounds, Container, Graphics } from "pixi.js";
import type { Grid } from "../../../rules/geometry";
import type { Lens } from "../lens";
import type { GhostMark, Mark } from "../marks";
import { regionsOf } from "../outlines";
import { tokenRadius } from "../tokens/paint-token";
import type { Disc } from "../tokens/token-layer";
import { lookOf, type TokenContext, TokenSprite } from "../tokens/token-sprite";
import { Labels } from "./labels";
import { drawPips, PipArt } from "./pips";
import { drawShape } from "./shapes";
import { SpriteCache } from "./sprite-cache";

type Layer = {
  marks: readonly Mark[];
  stale: boolean;
  under: Graphics;
  pips: Container;
  over: Graphics;
};

/** Pixels past its bounds that a shape may tint. */
const SOFT_EDGE = 3;

/** The named layers of marks. A layer is redrawn when it changes or the zoom does, and not on a pan. */
export class Overlays {
  readonly underTokens = new Container();
  readonly overTokens = new Container();
  readonly ghosts = new SpriteCache<TokenSprite>();
  readonly labels = new Labels();
  private readonly layers = new Map<string, Layer>();
  private readonly pipArt = new PipArt();
  private drawnFor = "";

  constructor(private readonly context: TokenContext) {}

  /** Returns whether anything changed. */
  set(name: string, marks: readonly Mark[]): boolean {
    const layer = this.layers.get(name) ?? this.addLayer(name);
    if (marks === layer.marks || marks.length + layer.marks.length === 0) return false;
    layer.marks = marks;
    layer.stale = true;
    return true;
  }

  /** Returns the pixels within which marks have come, gone or moved. */
  draw(grid: Grid, tokens: readonly Disc[], lens: Lens): Bounds {
    const drawnFor = JSON.stringify([grid, lens.scale, lens.paintScale, lens.quarterTurns, lens.ui]);
    const stale = [...this.layers.values()].filter((layer) => layer.stale || drawnFor !== this.drawnFor);
    const changed = this.boundsOf(stale, new Bounds());
    for (const layer of stale) this.redraw(layer, grid, tokens, lens);
    this.drawnFor = drawnFor;
    const marks = [...this.layers.values()].flatMap((layer) => layer.marks);
    const ghosts = marks.filter((mark) => mark.kind === "ghost");
    for (const ghost of ghosts)
      this.drawGhost(this.ghosts.take(...this.artOf(ghost, lens)), ghost, grid, lens);
    this.ghosts.showTaken();
    const carried = ghosts.map(({ at, token }) => ({ middle: at, radius: tokenRadius(grid, token) }));
    const labels = marks.filter((mark) => mark.kind === "label");
    this.labels.draw(labels, [...tokens, ...carried], lens);
    return this.boundsOf(stale, changed).pad(SOFT_EDGE);
  }

  /** Does now what would otherwise hold up the frame that first shows these. */
  prepare(marks: readonly Mark[], grid: Grid, lens: Lens): void {
    for (const mark of marks) {
      if (mark.kind === "cells") regionsOf(grid, mark.cells);
      if (mark.kind === "label") this.labels.prepare(mark, lens);
      if (mark.kind !== "ghost") continue;
      const sprite = this.ghosts.get(...this.artOf(mark, lens));
      this.drawGhost(sprite, mark, grid, lens);
      sprite.finishPainting();
    }
  }

  destroy(): void {
    this.ghosts.destroy();
    this.labels.destroy();
    this.pipArt.destroy();
  }

  /** Widens `all` round some layers, and round the ghosts and labels, which may move on any frame. */
  private boundsOf(layers: readonly Layer[], all: Bounds): Bounds {
    const shapes = layers.flatMap(({ under, pips, over }) => [under, pips, over]);
    for (const view of [...shapes, this.ghosts.view, this.labels.view]) {
      const bounds = view.getBounds();
      if (view.visible && bounds.isPositive) all.addBounds(bounds);
    }
    return all;
  }

  private addLayer(name: string): Layer {
    const layer = {
      marks: [],
      stale: false,
      under: this.underTokens.addChildAt(new Graphics(), 0),
      pips: this.underTokens.addChild(new Container()),
      over: this.overTokens.addChild(new Graphics()),
    };
    this.layers.set(name, layer);
    return layer;
  }

  private redraw(layer: Layer, grid: Grid, tokens: readonly Disc[], lens: Lens): void {
    layer.stale = false;
    const shapeLayers = {
      under: layer.under.clear(),
      over: layer.over.clear(),
      grid,
      lens,
      tokens,
    };
    for (const mark of layer.marks) {
      if (mark.kind === "pips" || mark.kind === "ghost" || mark.kind === "label") continue;
      drawShape(mark, shapeLayers);
    }
    drawPips(
      layer.pips,
      layer.marks.filter((mark) => mark.kind === "pips"),
      this.pipArt,
      grid,
      lens,
    );
  }

  private artOf({ token }: GhostMark, { paintScale }: Lens): [key: string, make: () => TokenSprite] {
    return [`${paintScale} ${lookOf(token)}`, () => new TokenSprite(this.context)];
  }

  private drawGhost(sprite: TokenSprite, { token, at }: GhostMark, grid: Grid, lens: Lens): void {
    sprite.show(token);
    sprite.alpha = 0.92;
    sprite.drawAt(at, grid, lens);
  }
}
