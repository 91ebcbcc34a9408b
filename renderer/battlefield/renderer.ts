import "pixi.js/unsafe-eval";
import {
  CanvasRenderer,
  isWebGLSupported,
  type Renderer,
  Sprite,
  Texture,
  Ticker,
  WebGLRenderer,
} from "pixi.js";
import { VOID } from "./palette";

/** Chromium gives WebGL back about a second after a graphics reset, if it ever does. */
const PATIENCE_MS = 3_000;

/** Where the browser would have to emulate WebGL, the canvas renderer is quicker. Pixi asks the browser only once. */
const hasGraphicsCard = (): boolean => isWebGLSupported(true);

async function createRenderer(): Promise<Renderer> {
  // Pixi's own clocks would wake the window sixty times a second.
  for (const ticker of [Ticker.system, Ticker.shared]) {
    ticker.autoStart = false;
    ticker.stop();
  }
  const renderer = hasGraphicsCard() ? new WebGLRenderer() : new CanvasRenderer();
  await renderer.init({
    failIfMajorPerformanceCaveat: true,
    // Pointer events, accessibility and filters: the map uses none of Pixi's.
    skipExtensionImports: true,
    antialias: true,
    background: VOID,
    width: 1,
    height: 1,
  });
  Object.assign(renderer.canvas.style, { position: "absolute", left: "0", top: "0" });
  return renderer;
}

let madeAhead: Promise<Renderer> | undefined;

/** Makes the next surface's renderer now, and has it set up all that it leaves until its first frame. */
export function prepareRenderer(): void {
  madeAhead ??= createRenderer().then((renderer) => {
    renderer.render(new Sprite(Texture.WHITE));
    return renderer;
  });
}

export interface Surface {
  /** May be another one after a graphics reset. */
  renderer: Renderer;
  destroy(): void;
}

/** Puts a canvas in the host and keeps one there. `redraw` is called when it has lost its picture. */
export async function createSurface(host: HTMLElement, redraw: () => void): Promise<Surface> {
  let waiting: ReturnType<typeof setTimeout> | undefined;

  async function mount(): Promise<Renderer> {
    const renderer = await (madeAhead ?? createRenderer());
    madeAhead = undefined;
    const { canvas } = renderer;
    canvas.addEventListener("webglcontextlost", () => {
      if (canvas.isConnected) waiting = setTimeout(replace, PATIENCE_MS);
    });
    for (const restored of ["webglcontextrestored", "contextrestored"]) {
      canvas.addEventListener(restored, () => {
        clearTimeout(waiting);
        redraw();
      });
    }
    host.prepend(canvas);
    host.dataset.renderer = renderer.name;
    return renderer;
  }

  async function replace(): Promise<void> {
    const lost = surface.renderer;
    surface.renderer = await mount();
    lost.destroy({ removeView: true });
    redraw();
  }

  const surface = {
    renderer: await mount(),
    destroy() {
      clearTimeout(waiting);
      surface.renderer.destroy({ removeView: true });
    },
  };
  return surface;
}
