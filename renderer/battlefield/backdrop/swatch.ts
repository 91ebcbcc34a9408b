import { createPen, fill, fillEdged, type Paint, type Pen, polygon } from "../canvas";
import { hsl, lump, type Random } from "./random";

/** Map units after which a ground's texture repeats. */
export const PERIOD = 8;

/** A square of texture being painted, whose opposite edges meet. */
export type Swatch = {
  pen: Pen;
  random: Random;
  /** Map units along a side. */
  period: number;
  /** Pixels to a map unit. */
  detail: number;
};

/** Pixels to a map unit that are enough for soft clouds. */
const CLOUD_DETAIL = 8;

/** Paints a swatch, and gives the paint that repeats it for a pen that works in map units. */
export function patternFrom(sizes: Omit<Swatch, "pen">, paint: (swatch: Swatch) => void): Paint {
  const { period, detail } = sizes;
  const pen = createPen(period * detail, period * detail);
  pen.scale(detail, detail);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  paint({ ...sizes, pen });
  const pattern = pen.createPattern(pen.canvas, "repeat");
  pattern?.setTransform(new DOMMatrix().scale(1 / detail));
  return pattern ?? "gray";
}

/** Lays a smaller swatch all over this one: fine grain can repeat sooner, and what is soft needs fewer pixels. */
export function layer(
  swatch: Swatch,
  sizes: Partial<Pick<Swatch, "period" | "detail">>,
  paint: (layer: Swatch) => void,
): void {
  wash(swatch, patternFrom({ ...swatch, ...sizes }, paint));
}

export function wash({ pen, period }: Swatch, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fillRect(0, 0, period, period);
}

/** Draws round a point, and again beyond each edge that the drawing reaches across. */
export function stamp({ pen, period }: Swatch, x: number, y: number, reach: number, draw: () => void): void {
  const copies = (value: number) =>
    [value - period, value, value + period].filter((copy) => copy > -reach && copy < period + reach);
  for (const left of copies(x)) {
    for (const top of copies(y)) {
      pen.translate(left, top);
      draw();
      pen.translate(-left, -top);
    }
  }
}

/** `design` makes its choices once, and returns the drawing, so that copies across an edge match. */
export function scatter(swatch: Swatch, count: number, reach: number, design: () => () => void): void {
  for (let made = 0; made < count; made++) {
    stamp(swatch, swatch.random(0, swatch.period), swatch.random(0, swatch.period), reach, design());
  }
}

/** Its colour is six hex digits. */
type Clouds = [colour: string, count: number, size: number, strength: number];

export function mottle(swatch: Swatch, ...kinds: Clouds[]): void {
  layer(swatch, { detail: CLOUD_DETAIL }, (soft) => {
    const { pen, random } = soft;
    for (const [colour, count, size, strength] of kinds) {
      const cloud = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
      cloud.addColorStop(0, colour);
      cloud.addColorStop(1, `${colour}00`);
      pen.fillStyle = cloud;
      pen.globalAlpha = strength;
      scatter(soft, count, size, () => {
        const radius = size * random(0.4, 1);
        return () => {
          pen.scale(radius, radius);
          pen.fillRect(-1, -1, 2, 2);
          pen.scale(1 / radius, 1 / radius);
        };
      });
    }
  });
}

/** Specks of some colours, each with how many there are to a square unit. */
export function speckle(swatch: Swatch, ...kinds: [colour: string, density: number][]): void {
  layer(swatch, { period: 2 }, ({ pen, random, period }) => {
    for (const [colour, density] of kinds) {
      pen.fillStyle = colour;
      for (let made = 0; made < density * period ** 2; made++)
        pen.fillRect(random(0, period), random(0, period), random(0.01, 0.03), random(0.01, 0.03));
    }
  });
}

export function strewStones(swatch: Swatch, count: number, size: number, lightness: number): void {
  const { pen, random } = swatch;
  scatter(swatch, count, size * 1.5, () => {
    const radius = size * random(0.45, 1);
    const corners = lump(random, radius, 6);
    const body = polygon(corners);
    const top = polygon(
      corners.map(({ x, y }) => ({ x: x * 0.68 - radius * 0.14, y: y * 0.68 - radius * 0.16 })),
    );
    const shadow = polygon(corners.map(({ x, y }) => ({ x: x + radius * 0.22, y: y + radius * 0.3 })));
    const shade = lightness + random(-7, 7);
    return () => {
      fill(pen, shadow, "#00000038");
      fillEdged(pen, body, hsl(36, 9, shade), "#1e191470", 0.008);
      fill(pen, top, hsl(38, 10, shade + 8));
    };
  });
}
