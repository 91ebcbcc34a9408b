import type { Point } from "../../../rules/geometry";
import { circle, drawIcon, fillEdged, type Pen, polar, roundedBox, TURN } from "../canvas";
import { boldFont, INK, PAPER, TONES } from "../palette";
import type { Badge, SceneToken } from "../scene";

const MOST_BADGES = 3;
const HIDDEN: Badge = { icon: "sight-disabled", label: "Hidden" };

function paintTag(pen: Pen, text: string, at: Point, height: number, colour: string): void {
  pen.font = boldFont(height * 0.84);
  const width = Math.max(pen.measureText(text).width + height * 0.36, height);
  fillEdged(
    pen,
    roundedBox(at.x - width / 2, at.y - height / 2, width, height, height / 2),
    colour,
    INK,
    height / 12,
  );
  pen.fillStyle = INK;
  pen.textAlign = "center";
  pen.fillText(text, at.x, at.y + height * 0.29);
}

function paintBadges(pen: Pen, badges: readonly Badge[], size: number): void {
  const shown = badges.length > MOST_BADGES ? badges.slice(0, MOST_BADGES - 1) : badges;
  const slot = (index: number) => polar(TURN * 0.63 - (index * size) / 100, 108);
  for (const [index, { icon, value }] of shown.entries()) {
    const at = slot(index);
    fillEdged(pen, circle(at.x, at.y, size / 2 - 3), INK, "#f6f1e4cc", size / 18);
    drawIcon(pen, icon, at, size * 0.7, TONES.warning);
    if (value === undefined) continue;
    paintTag(pen, String(value), { x: at.x + size * 0.42, y: at.y + size * 0.2 }, size * 0.58, PAPER);
  }
  const more = badges.length - shown.length;
  if (more > 0) paintTag(pen, `+${more}`, slot(shown.length), size * 0.75, PAPER);
}

/** The upright tags round a token: posture, conditions, height and number. */
export function paintMarkers(pen: Pen, token: SceneToken): void {
  // Large tokens keep markers of nearly the same size on screen.
  const size = 66 / token.size ** 0.7;
  if (token.posture === "prone") paintTag(pen, "PRONE", { x: 0, y: 22 }, size * 0.72, TONES.warning);
  if (token.posture === "down") paintTag(pen, "DOWN", { x: 0, y: 22 }, size * 0.72, TONES.bad);
  if (token.posture === "dead") return;
  paintBadges(pen, token.hidden ? [HIDDEN, ...token.badges] : token.badges, size);
  if (token.height !== 0) paintTag(pen, `${token.height} ft`, { x: 46, y: -104 }, size * 0.85, "#bfe6f5");
  if (token.number !== undefined) paintTag(pen, String(token.number), { x: 82, y: 70 }, size, PAPER);
}
