import "pixi.js/unsafe-eval";
import { autoDetectRenderer, type Renderer, Ticker } from "pixi.js";
import { VOID } from "./palette";

const EMULATORS = /swiftshader|llvmpipe|softpipe|basic render/i;

/** Emulated WebGL draws a map many times slower than Pixi's canvas renderer does. */
function hasGraphicsCard(): boolean {
  const gl = document.createElement("canvas").getContext("webgl2");
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  if (!gl || !names) return false;
  const name: string = gl.getParameter(names.UNMASKED_RENDERER_WEBGL);
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return !EMULATORS.test(name);
}

export async function createRenderer(): Promise<Renderer> {
  // Pixi's own clocks would wake the window sixty times a second.
  for (const ticker of [Ticker.system, Ticker.shared]) {
    ticker.autoStart = false;
    ticker.stop();
  }
  const renderer = await autoDetectRenderer({
    preference: hasGraphicsCard() ? ["webgl", "canvas"] : ["canvas"],
    // Pointer events, accessibility and filters: the map uses none of Pixi's.
    skipExtensionImports: true,
    antialias: true,
    background: VOID,
    width: 1,
    height: 1,
  });
  Object.assign(renderer.canvas.style, { position: "absolute", inset: "0", width: "100%", height: "100%" });
  return renderer;
}
