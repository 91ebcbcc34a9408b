import { Camera } from "./camera";
import { Frames } from "./frames";
import type { Effect, Mark } from "./marks";
import type { Audience, Scene } from "./scene";

export type Battlefield = {
  readonly camera: Camera;
  readonly framesDrawn: number;
  show(scene: Scene): void;
  /** Replaces one named overlay. An empty list clears it. */
  mark(layer: string, marks: readonly Mark[]): void;
  play(effect: Effect): void;
  /** Reports each frame's script time. Returns a way to stop listening. */
  onFrame(listener: (milliseconds: number) => void): () => void;
  /** A data URL of any scene, whole, at this size in pixels. */
  thumbnail(scene: Scene, width: number, height: number): Promise<string>;
  destroy(): void;
};

export async function createBattlefield(host: HTMLElement, _: { audience: Audience }): Promise<Battlefield> {
  const frames = new Frames(() => {});
  return {
    camera: new Camera(host, frames),
    framesDrawn: 0,
    show() {},
    mark() {},
    play() {},
    onFrame: () => () => {},
    thumbnail: async () => "",
    destroy() {},
  };
}
