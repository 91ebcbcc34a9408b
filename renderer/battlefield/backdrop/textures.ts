import { circle, fill, lineThrough, polygon, roundedBox, stroke } from "../canvas";
import type { Ground } from "../scene";
import { hsl } from "./random";
import { layer, mottle, PERIOD, type Swatch, scatter, speckle, stamp, strewStones, wash } from "./swatch";

export type Surface = Ground | "rock" | "difficult";

function paveStone(swatch: Swatch, x: number, y: number, width: number, height: number): void {
  const { pen, random } = swatch;
  const gap = () => random(0.03, 0.05);
  const face = polygon([
    { x: gap(), y: gap() },
    { x: width - gap(), y: gap() },
    { x: width - gap(), y: height - gap() },
    { x: gap(), y: height - gap() },
  ]);
  const [hue, saturation, lightness] = [random(32, 46), random(7, 13), random(52, 57)];
  const light = pen.createLinearGradient(0, 0, width, height);
  light.addColorStop(0, hsl(hue, saturation, lightness + 2));
  light.addColorStop(1, hsl(hue, saturation, lightness - 2));
  const split = [0.04, 0.2, 0.36, 0.55].map((share) => ({ x: width * random(0.35, 0.6), y: height * share }));
  const cracked = random(0, 1) < 0.1;
  stamp(swatch, x, y, 1.1, () => {
    stroke(pen, face, light, 0.055);
    fill(pen, face, light);
    if (cracked) stroke(pen, lineThrough(split), "#39332b66", 0.012);
  });
}

function flagstone(swatch: Swatch): void {
  wash(swatch, "#736c60");
  const across = PERIOD * 3;
  const step = PERIOD / across;
  const taken = new Set<number>();
  const slots = (column: number, row: number, width: number, height: number) =>
    Array.from({ length: width * height }, (_, index) => {
      return ((row + Math.floor(index / width)) % across) * across + ((column + (index % width)) % across);
    });
  for (let slot = 0; slot < across * across; slot++) {
    if (taken.has(slot)) continue;
    const [column, row] = [slot % across, Math.floor(slot / across)];
    let [width, height] = [Math.floor(swatch.random(1.7, 3.3)), Math.floor(swatch.random(1.6, 3))];
    while (slots(column, row, width, height).some((other) => taken.has(other))) {
      if (width > 1) width--;
      else height--;
    }
    for (const other of slots(column, row, width, height)) taken.add(other);
    paveStone(swatch, column * step, row * step, width * step, height * step);
  }
  mottle(swatch, ["#3d3a2c", 44, 1.2, 0.06], ["#55663a", 16, 0.6, 0.09]);
  speckle(swatch, ["#00000018", 39], ["#ffffff14", 23]);
}

function planks(swatch: Swatch): void {
  const { pen, random } = swatch;
  wash(swatch, "#46301e");
  const breadth = 1 / 3;
  for (let row = 0; row < PERIOD * 3; row++) {
    const start = random(0, PERIOD);
    const [first, second] = [random(2, 3.2), random(2, 3.2)];
    let x = start;
    for (const length of [first, second, PERIOD - first - second]) {
      const colour = hsl(random(27, 32), random(34, 41), random(39, 46));
      const grain = new Path2D();
      for (let line = 0; line < 7; line++) {
        const y = random(0.05, breadth - 0.05);
        grain.moveTo(random(0.05, length / 2), y);
        grain.quadraticCurveTo(length / 2, y + random(-0.04, 0.04), random(length / 2, length - 0.05), y);
      }
      stamp(swatch, x % PERIOD, row * breadth, 4, () => {
        fill(pen, roundedBox(0.009, 0.009, length - 0.018, breadth - 0.018, 0.015), colour);
        stroke(pen, grain, "#3a220f30", 0.012);
        for (const end of [0.08, length - 0.08]) {
          for (const y of [0.09, 0.24]) fill(pen, circle(end, y, 0.014), "#2a1c1299");
        }
      });
      x += length;
    }
  }
  mottle(swatch, ["#2e1c0e", 18, 1, 0.13]);
}

function tufts(swatch: Swatch): void {
  const { pen, random } = swatch;
  scatter(swatch, 275, 0.2, () => {
    const tuft = new Path2D();
    for (const lean of [-0.05, 0, 0.05]) {
      const height = random(0.06, 0.13);
      tuft.moveTo(lean * 0.4, 0);
      tuft.quadraticCurveTo(lean * 0.5, -height / 2, lean + random(-0.02, 0.02), -height);
    }
    const colour = hsl(random(76, 104), 34, random(24, 52), 0.6);
    return () => stroke(pen, tuft, colour, 0.016);
  });
}

function grass(swatch: Swatch): void {
  const { pen } = swatch;
  wash(swatch, "#5d7a42");
  mottle(swatch, ["#7f9750", 44, 1.2, 0.22], ["#3f6038", 50, 1, 0.22]);
  speckle(swatch, ["#22381a28", 39]);
  layer(swatch, { period: PERIOD / 2 }, tufts);
  scatter(swatch, 36, 0.05, () => () => fill(pen, circle(0, 0, 0.02), "#eee6b0b0"));
}

function dirt(swatch: Swatch): void {
  wash(swatch, "#8b7354");
  mottle(swatch, ["#a68c66", 40, 1, 0.35], ["#64503a", 50, 0.8, 0.28]);
  speckle(swatch, ["#2b1e1028", 55], ["#ffeecc20", 31]);
  strewStones(swatch, 110, 0.055, 50);
}

function water(swatch: Swatch): void {
  const { pen, random } = swatch;
  wash(swatch, "#376c82");
  mottle(swatch, ["#4f909b", 26, 1.4, 0.35], ["#24506e", 26, 1.3, 0.4]);
  scatter(swatch, 150, 0.8, () => {
    const length = random(0.25, 0.7);
    const ripple = new Path2D();
    ripple.moveTo(0, 0);
    ripple.bezierCurveTo(length * 0.35, -0.09, length * 0.6, 0.09, length, 0);
    const colour = hsl(188, 50, 82, random(0.08, 0.32));
    return () => stroke(pen, ripple, colour, 0.02);
  });
}

function rubble(swatch: Swatch): void {
  wash(swatch, "#70685b");
  mottle(swatch, ["#453e35", 40, 0.8, 0.35]);
  speckle(swatch, ["#00000030", 39]);
  strewStones(swatch, 900, 0.08, 44);
  strewStones(swatch, 380, 0.19, 47);
}

function rock(swatch: Swatch): void {
  const { pen, random } = swatch;
  wash(swatch, "#1d1f24");
  mottle(swatch, ["#2a2c32", 30, 1.2, 0.4]);
  // The hatching that map makers use for solid stone.
  const step = PERIOD / 16;
  for (let slot = 0; slot < 16 * 16; slot++) {
    const angle = random(0, Math.PI);
    const hatch = new Path2D();
    for (const y of [-0.11, 0, 0.11]) {
      lineThrough(
        [
          { x: -random(0.13, 0.21), y },
          { x: random(0.13, 0.21), y },
        ],
        hatch,
      );
    }
    stamp(
      swatch,
      (slot % 16) * step + random(0, 0.12),
      Math.floor(slot / 16) * step + random(0, 0.12),
      0.4,
      () => {
        pen.rotate(angle);
        stroke(pen, hatch, "#ffffff0b", 0.024);
        pen.rotate(-angle);
      },
    );
  }
}

function difficult(swatch: Swatch): void {
  const caret = lineThrough([
    { x: -0.085, y: 0.05 },
    { x: 0, y: -0.06 },
    { x: 0.085, y: 0.05 },
  ]);
  for (let slot = 0; slot < PERIOD * PERIOD; slot++) {
    for (const inset of [0.25, 0.75]) {
      stamp(swatch, (slot % PERIOD) + inset, Math.floor(slot / PERIOD) + inset, 0.2, () => {
        stroke(swatch.pen, caret, "#14161a70", 0.075);
        stroke(swatch.pen, caret, "#f6f1e4b0", 0.032);
      });
    }
  }
}

export const TEXTURES: Record<Surface, (swatch: Swatch) => void> = {
  flagstone,
  planks,
  grass,
  dirt,
  water,
  rubble,
  rock,
  difficult,
};
