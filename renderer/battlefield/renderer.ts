import "pixi.js/unsafe-eval";
import { autoDetectRenderer, type Renderer, Ticker } from "pixi.js";
import { VOID } from "./palette";

export async function createRenderer(): Promise<Renderer> {
  // Pixi's own clocks would wake the window sixty times a second.
  for (const ticker of [Ticker.system, Ticker.shared]) {
    ticker.autoStart = false;
    ticker.stop();
  }
  const renderer = await autoDetectRenderer({
    preference: ["webgl", "canvas"],
    // Where the browser would have to emulate WebGL, the canvas renderer is quicker.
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
