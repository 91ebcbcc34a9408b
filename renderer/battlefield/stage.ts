import { Container } from "pixi.js";
import { Backdrop } from "./backdrop/backdrop";
import { TURN } from "./canvas";
import { Fog } from "./fog";
import type { Frames } from "./frames";
import type { Lens } from "./lens";
import { Effects } from "./overlays/effects";
import { Overlays } from "./overlays/overlays";
import { TileCache } from "./pictures/tile-cache";
import type { Audience, Scene } from "./scene";
import { TokenLayer } from "./tokens/token-layer";

/** The layers of the battlefield, from the ground up. */
export class Stage {
  readonly root = new Container();
  readonly overlays: Overlays;
  readonly effects: Effects;
  private readonly pictures: TileCache;
  private readonly backdrop: Backdrop;
  private readonly fog: Fog;
  private readonly tokens: TokenLayer;
  /** Moves with the map. */
  private readonly world = new Container();
  /** Turns with it too, while what stands on it stays upright. */
  private readonly floor = new Container();
  private scene?: Scene;

  constructor(audience: Audience, frames: Frames) {
    this.pictures = new TileCache(frames.request);
    const context = { audience, pictures: this.pictures, frames };
    this.backdrop = new Backdrop(audience, this.pictures, frames);
    this.fog = new Fog(audience);
    this.tokens = new TokenLayer(context);
    this.overlays = new Overlays(context);
    this.effects = new Effects(frames);

    const { underTokens, overTokens, ghosts, labels } = this.overlays;
    this.floor.addChild(this.backdrop.view, this.fog.view);
    this.world.addChild(this.floor, underTokens, this.tokens.view, overTokens, ghosts);
    this.root.addChild(this.world, labels.view, this.effects.view);
  }

  /** Returns whether anything changed. */
  show(scene: Scene): boolean {
    const parts = ["map", "patches", "props", "strokes", "barriers", "tokens", "fog"] as const;
    if (parts.every((part) => scene[part] === this.scene?.[part])) return false;
    this.scene = scene;
    for (const layer of [this.backdrop, this.fog, this.tokens]) layer.show(scene);
    return true;
  }

  draw(lens: Lens): void {
    this.world.position.copyFrom(lens.origin);
    this.effects.view.position.copyFrom(lens.origin);
    this.floor.rotation = (lens.quarterTurns * TURN) / 4;
    for (const layer of [this.backdrop, this.fog, this.tokens, this.effects]) layer.draw(lens);
    if (this.scene) this.overlays.draw(this.scene.map.grid, this.tokens.discs, lens);
  }

  destroy(): void {
    this.root.destroy({ children: true });
    this.overlays.destroy();
    this.pictures.clear();
  }
}
