import { type Bounds, CanvasRenderer, Container, type Renderer } from "pixi.js";
import { Backdrop } from "./backdrop/backdrop";
import { TURN } from "./canvas";
import { FlatFloor } from "./flat-floor";
import type { Frames } from "./frames";
import type { Lens } from "./lens";
import type { Mark } from "./marks";
import { Animations } from "./overlays/effects";
import { Overlays } from "./overlays/overlays";
import { TileCache } from "./pictures/tile-cache";
import type { Audience, Scene } from "./scene";
import { ItemLayer } from "./tokens/item-layer";
import { TokenLayer } from "./tokens/token-layer";
import { Fog } from "./veils/fog";
import { Night } from "./veils/night";
import { ZoneLayer } from "./zones/zone-layer";

/** The layers of the battlefield, from the ground up. */
export class Stage {
  private readonly root = new Container();
  readonly overlays: Overlays;
  readonly effects: Animations;
  private readonly pictures: TileCache;
  private readonly backdrop: Backdrop;
  private readonly zones = new ZoneLayer();
  private readonly night: Night;
  private readonly fog: Fog;
  private readonly items = new ItemLayer();
  private readonly tokens: TokenLayer;
  /** Moves with the map. */
  private readonly world = new Container();
  /** Turns with it too, while what stands on it stays upright. */
  private readonly floor = new Container();
  private readonly flatFloor: FlatFloor;
  /** All that lies on the floor. */
  private readonly above = new Container();
  private scene?: Scene;
  private drawnBy?: Renderer;

  constructor(audience: Audience, frames: Frames) {
    this.pictures = new TileCache(frames.request);
    const context = { audience, pictures: this.pictures, frames };
    this.backdrop = new Backdrop(audience, this.pictures, frames);
    this.night = new Night(audience, this.backdrop);
    this.fog = new Fog(audience);
    this.tokens = new TokenLayer(context);
    this.overlays = new Overlays(context);
    this.effects = new Animations(frames);

    const { underTokens, overTokens, ghosts, labels } = this.overlays;
    this.floor.addChild(
      this.backdrop.view,
      this.night.ground,
      this.zones.view,
      this.night.light,
      this.fog.view,
    );
    this.flatFloor = new FlatFloor(this.floor, frames);
    this.world.addChild(underTokens, this.tokens.view, this.items.view, overTokens, ghosts.view);
    this.above.addChild(this.world, labels.view, this.effects.view);
    this.root.addChild(this.floor, this.flatFloor.view, this.above);
  }

  /** Returns whether anything changed. */
  show(scene: Scene): boolean {
    const parts = [
      "map",
      "patches",
      "props",
      "strokes",
      "barriers",
      "tokens",
      "lights",
      "pins",
      "zones",
      "items",
      "night",
      "fog",
    ] as const;
    if (parts.every((part) => scene[part] === this.scene?.[part])) return false;
    this.scene = scene;
    for (const layer of [this.backdrop, this.night, this.zones, this.fog, this.tokens, this.items])
      layer.show(scene);
    return true;
  }

  prepare(marks: readonly Mark[], lens: Lens): void {
    if (this.scene) this.overlays.prepare(marks, this.scene.map.grid, lens);
  }

  draw(renderer: Renderer, lens: Lens, onlyMarksChanged: boolean): void {
    // Pixi keeps its list of what to draw, which is of no use to the renderer that follows a graphics reset.
    if (renderer !== this.drawnBy && this.root.renderGroup) this.root.renderGroup.structureDidChange = true;
    this.drawnBy = renderer;
    for (const layer of [this.floor, this.world, this.effects.view]) layer.position.copyFrom(lens.origin);
    this.floor.rotation = (lens.quarterTurns * TURN) / 4;
    for (const layer of [
      this.backdrop,
      this.night,
      this.zones,
      this.fog,
      this.tokens,
      this.items,
      this.effects,
    ])
      layer.draw(lens);
    const changed = this.scene && this.overlays.draw(this.scene.map.grid, this.tokens.discs, lens);
    this.pictures.endFrame();
    const isFloorAsBefore = this.flatFloor.update(renderer, lens, () => {
      this.above.visible = false;
      renderer.render(this.root);
      this.above.visible = true;
    });
    if (onlyMarksChanged && isFloorAsBefore && changed && renderer instanceof CanvasRenderer)
      this.renderPart(renderer, changed);
    else renderer.render(this.root);
  }

  /** Without a graphics card, every pixel that is drawn has to be copied to the screen by hand. */
  private renderPart(renderer: CanvasRenderer, { x, y, width, height }: Bounds): void {
    const pen = renderer.canvasContext.rootContext;
    const part = new Path2D();
    part.rect(Math.floor(x), Math.floor(y), Math.ceil(width) + 1, Math.ceil(height) + 1);
    pen.save();
    pen.resetTransform();
    pen.clip(part);
    renderer.render(this.root);
    pen.restore();
  }

  destroy(): void {
    this.root.destroy({ children: true });
    this.overlays.destroy();
    this.pictures.clear();
  }
}
