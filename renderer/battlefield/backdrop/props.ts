import type { Point } from "../../../rules/geometry";
import { polar } from "../../../rules/geometry/grid/vector";
import type { PropKind } from "../../../rules/records/encounter";
import { circle, fill, fillEdged, lineThrough, polygon, roundedBox, stroke, TURN } from "../canvas";
import type { Prop } from "../scene";
import { grown } from "../view";
import { barrel, bed, brazier, campfire, stalagmite, tent, tomb } from "./furnishings";
import { itemsIn, type MapCanvas } from "./map-canvas";
import { OUTLINE, type Painter, paintBoards, paintBody } from "./prop-parts";
import { hsl, lump, randomAt } from "./random";
import { tippedTable, wreckage } from "./tipped";

const pillar: Painter = (pen) => {
  paintBody(pen, roundedBox(-0.82, -0.82, 1.64, 1.64, 0.12), "#969083", "#67625a");
  paintBody(pen, circle(0, 0, 0.66), "#dcd6c7", "#8d877b");
  for (let flute = 0; flute < 14; flute++) {
    const angle = (flute / 14) * TURN;
    stroke(pen, lineThrough([polar(angle, 0.5), polar(angle, 0.63)]), "#1b181448", 0.04);
  }
  fillEdged(pen, circle(0, 0, 0.44), "#c8c2b3", "#1b181455", 0.03);
};

const tree: Painter = (pen, random) => {
  const hue = random(92, 122);
  const foliage = (radius: number, lobes: number, shift: number) => {
    // One scalloped line, since lobes that overlap are slow to edge.
    const notches = lump(random, radius * 0.93, lobes);
    const crown = new Path2D();
    const at = (notch: Point, outward = 1) => [notch.x * outward + shift, notch.y * outward + shift] as const;
    for (const [index, from] of notches.entries()) {
      const to = notches[(index + 1) % lobes] ?? from;
      const bulge = 1 + random(2.6, 3.6) / lobes;
      if (index === 0) crown.moveTo(...at(from));
      crown.bezierCurveTo(...at(from, bulge), ...at(to, bulge), ...at(to));
    }
    return crown;
  };
  paintBody(pen, foliage(0.96, 13, 0), hsl(hue, 34, 27), hsl(hue + 14, 36, 17));
  fillEdged(pen, foliage(0.72, 10, -0.07), hsl(hue - 4, 34, 31), "#0c1a0c38", 0.03);
  fillEdged(pen, foliage(0.46, 8, -0.16), hsl(hue - 12, 36, 38), "#0c1a0c28", 0.03);
  for (let leaf = 0; leaf < 26; leaf++) {
    const { x, y } = polar(random(0, TURN), random(0.1, 0.68));
    fill(pen, circle(x - 0.08, y - 0.08, random(0.025, 0.055)), hsl(hue - 22, 42, 55, 0.3));
  }
};

const boulder: Painter = (pen, random) => {
  const corners = lump(random, 0.96, 9);
  const crest = corners.map(({ x, y }) => ({
    x: x * random(0.5, 0.66) - 0.1,
    y: y * random(0.5, 0.66) - 0.12,
  }));
  paintBody(pen, polygon(corners), "#a09c93", "#504e4b");
  for (const [index, corner] of corners.entries()) {
    stroke(pen, lineThrough([corner, crest[index] ?? corner]), "#1b181440", 0.025);
  }
  fillEdged(pen, polygon(crest), "#a5a197", "#1b181440", 0.02);
};

const crate: Painter = (pen) => {
  paintBody(pen, roundedBox(-0.84, -0.84, 1.68, 1.68, 0.05), "#c79c60", "#916a3c");
  fillEdged(pen, roundedBox(-0.6, -0.6, 1.2, 1.2, 0), "#8b6438", "#2b190cbb", 0.035);
  paintBoards(pen, 0.6, [-0.3, 0, 0.3]);
  const brace = [
    [-0.6, 0.6],
    [-0.6, 0.42],
    [0.42, -0.6],
    [0.6, -0.6],
    [0.6, -0.42],
    [-0.42, 0.6],
  ] as const;
  fillEdged(pen, polygon(brace.map(([x, y]) => ({ x, y }))), "#b68c54", "#2b190cbb", 0.03);
  for (const x of [-0.72, 0.72]) {
    for (const y of [-0.72, 0.72]) fill(pen, circle(x, y, 0.04), OUTLINE);
  }
};

const table: Painter = (pen, random) => {
  paintBody(pen, roundedBox(-0.92, -0.8, 1.84, 1.6, 0.12), "#8d5a34", "#643c22");
  paintBoards(pen, 0.9, [-0.48, -0.16, 0.16, 0.48]);
  for (const side of [-1, 1]) {
    const [x, y] = [side * random(0.35, 0.55), side * random(0.15, 0.45)];
    fillEdged(pen, circle(x, y, 0.17), "#d6d0c0", "#1b181499", 0.02);
    stroke(pen, circle(x, y, 0.1), "#1b181433", 0.02);
    fillEdged(pen, circle(x - side * 0.33, y + side * 0.1, 0.05), "#4a2a12", "#b9b5aa", 0.03);
  }
};

const PAINTERS: Record<PropKind, Painter> = {
  pillar,
  tree,
  boulder,
  crate,
  table,
  barrel,
  bed,
  tomb,
  tent,
  campfire,
  brazier,
  stalagmite,
};

function cornersWithShadow({ at, size }: Prop) {
  return [-0.7, 0.7].map((share) => ({ x: at.x + size * share, y: at.y + size * share }));
}

export function paintProps({ pen, rect, hairline }: MapCanvas, props: readonly Prop[]): void {
  for (const { kind, at, size, tipped } of itemsIn(props, grown(rect, hairline), cornersWithShadow)) {
    pen.save();
    pen.translate(at.x, at.y);
    pen.scale(size / 2, size / 2);
    pen.rotate(tipped ?? 0);
    const onItsSide = kind === "table" ? tippedTable : wreckage;
    const paint = tipped === undefined ? PAINTERS[kind] : onItsSide;
    paint(pen, randomAt(at));
    pen.restore();
  }
}
