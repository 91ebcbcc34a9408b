import { Container } from "pixi.js";
import type { PaintedSprite } from "../painted-sprite";

const MOST_SPARE = 60;

/** Keeps sprites by what is painted on them, since a drag shows the same few again and again. */
export class SpriteCache<Sprite extends PaintedSprite> {
  readonly view = new Container();
  /** The longest unused first. */
  private readonly sprites = new Map<string, Sprite>();
  private taken: Sprite[] = [];

  /** Finds or makes one, without showing it. */
  get(key: string, make: () => Sprite): Sprite {
    const sprite = this.sprites.get(key) ?? make();
    this.sprites.delete(key);
    this.sprites.set(key, sprite);
    return sprite;
  }

  /** One for the next `showTaken`. The same painting may be on screen more than once. */
  take(key: string, make: () => Sprite): Sprite {
    const sprite = this.get(key, make);
    if (this.taken.includes(sprite)) return this.take(`+${key}`, make);
    this.taken.push(sprite);
    return sprite;
  }

  /** Shows those taken since the last call, and no others. */
  showTaken(): void {
    const { view, taken } = this;
    this.taken = [];
    const isAsBefore =
      taken.length === view.children.length && taken.every((each, index) => each === view.children[index]);
    if (!isAsBefore) {
      view.removeChildren();
      for (const sprite of taken) view.addChild(sprite);
    }
    for (const [key, sprite] of this.sprites) {
      if (this.sprites.size <= taken.length + MOST_SPARE) break;
      sprite.destroy();
      this.sprites.delete(key);
    }
  }

  destroy(): void {
    for (const sprite of this.sprites.values()) sprite.destroy();
  }
}
