import type { Display } from "electron";

type Named = Pick<Display, "label" | "size" | "scaleFactor">;

const NO_LABEL = "Display";

/** A scaled size is rounded, so the pixels worked out from it can be this many out. */
const ROUNDING = 4;

function pixelsOf({ size, scaleFactor }: Named) {
  return { width: Math.round(size.width * scaleFactor), height: Math.round(size.height * scaleFactor) };
}

/** Unlike a display's id, this lasts through a replug. */
export function nameOf(display: Named): string {
  const { width, height } = pixelsOf(display);
  return `${display.label || NO_LABEL}, ${width} × ${height}`;
}

/** Whether a name was this display's under another scaling, which on macOS changes even its pixels. */
function wasNamed(display: Named, name: string): boolean {
  const [, label, across, down] = name.match(/^(.*), (\d+) × (\d+)$/) ?? [];
  if (label !== (display.label || NO_LABEL)) return false;
  const { width, height } = pixelsOf(display);
  const factor = display.label ? Number(across) / width : 1;
  return Math.hypot(width * factor - Number(across), height * factor - Number(down)) <= ROUNDING;
}

/** What is remembered of a display, out of what is kept by name. */
export function rememberedFor<Value>(display: Named, byName: Record<string, Value>): Value | undefined {
  return byName[nameOf(display)] ?? Object.entries(byName).findLast(([name]) => wasNamed(display, name))?.[1];
}
