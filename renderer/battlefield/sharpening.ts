import type { Lens } from "./lens";

/** How long a zoom must rest before art is repainted for it. */
const REST_MS = 120;

/** How far art may be stretched meanwhile. */
const STRETCH = { least: 0.6, most: 2.5 };

/** Decides the scale that art is painted at: repainting on every frame of a zoom would make it stutter. */
export class Sharpening {
  private paintScale?: number;
  private lastScale?: number;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly requestFrame: () => void) {}

  apply(lens: Lens): Lens {
    const stretch = lens.scale / (this.paintScale ?? lens.scale);
    if (this.paintScale === undefined || stretch < STRETCH.least || stretch > STRETCH.most) {
      this.paintScale = lens.scale;
      this.stop();
    } else if (lens.scale !== this.lastScale) {
      this.stop();
      this.timer = setTimeout(() => {
        this.paintScale = undefined;
        this.requestFrame();
      }, REST_MS);
    }
    this.lastScale = lens.scale;
    return { ...lens, paintScale: this.paintScale };
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
