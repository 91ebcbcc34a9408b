import { Camera } from "./camera";
import { Frames } from "./frames";
import { lensFor } from "./lens";
import type { Animation, Mark } from "./marks";
import { boldFont } from "./palette";
import { createSurface, prepareRenderer } from "./renderer";
import type { Audience, Scene } from "./scene";
import { Sharpening } from "./sharpening";
import { Stage } from "./stage";
import { thumbnail } from "./thumbnail";

export type Battlefield = {
  readonly camera: Camera;
  readonly framesDrawn: number;
  show(scene: Scene): void;
  /** Replaces one named overlay. An empty list clears it. */
  mark(layer: string, marks: readonly Mark[]): void;
  /** Paints the art of marks that are likely to be shown soon. */
  prepare(marks: readonly Mark[]): void;
  play(effect: Animation): void;
  /** Reports each frame's script time. Returns a way to stop listening. */
  onFrame(listener: (milliseconds: number) => void): () => void;
  /** A data URL of any scene, whole, at this size in pixels. */
  thumbnail(scene: Scene, width: number, height: number): Promise<string>;
  destroy(): void;
};

/** Does what a map needs done and no campaign is needed for. A page that waits for one can call it meanwhile. */
export async function prepareToDraw(): Promise<void> {
  const font = document.fonts.load(boldFont(16), "0 ft");
  prepareRenderer();
  await font;
}

/** Fills the host with a map, under whatever else the host holds that is positioned. */
export async function createBattlefield(
  host: HTMLElement,
  { audience }: { audience: Audience },
): Promise<Battlefield> {
  if (getComputedStyle(host).position === "static") host.style.position = "relative";
  host.style.overflow = "clip";

  const frames = new Frames(draw);
  await prepareToDraw();
  const surface = await createSurface(host, frames.request);
  const camera = new Camera(host, frames);
  const stage = new Stage(audience, frames);
  const sharpening = new Sharpening(frames.request);
  const lensNow = () => lensFor(camera.view, camera.screen, devicePixelRatio, audience);

  function draw(onlyMarksChanged: boolean): void {
    const lens = sharpening.apply(lensNow());
    const { renderer } = surface;
    const { width, height } = lens.screen;
    if (width === 0 || height === 0) return;
    if (width !== renderer.width || height !== renderer.height) renderer.resize(width, height);
    // Exactly one device pixel for each of the canvas's, also at 125%: any stretch would blur it all.
    renderer.canvas.style.width = `${width / devicePixelRatio}px`;
    renderer.canvas.style.height = `${height / devicePixelRatio}px`;
    stage.draw(renderer, lens, onlyMarksChanged);
  }

  // Drawn at once, or the browser would show the old frame stretched to the new size.
  const resizing = new ResizeObserver(() => {
    camera.measure();
    frames.request();
    frames.drawNow();
  });
  resizing.observe(host, { box: "device-pixel-content-box" });

  const battlefield: Battlefield = {
    camera,
    get framesDrawn() {
      return frames.drawn;
    },
    show(scene) {
      if (stage.show(scene)) frames.request();
    },
    mark(layer, marks) {
      if (stage.overlays.set(layer, marks)) frames.requestForMarks();
    },
    prepare: (marks) => stage.prepare(marks, lensNow()),
    play: (effect) => stage.effects.play(effect),
    onFrame(listener) {
      frames.listeners.add(listener);
      return () => frames.listeners.delete(listener);
    },
    thumbnail,
    destroy() {
      resizing.disconnect();
      frames.stop();
      sharpening.stop();
      stage.destroy();
      surface.destroy();
    },
  };
  // End-to-end tests and benchmarks reach the camera and the frame times through the host.
  host.dataset.battlefield = "";
  Object.assign(host, { battlefield });
  return battlefield;
}
