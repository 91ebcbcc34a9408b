import { Container, Graphics } from "pixi.js";
import type { Rect } from "../../../rules/geometry";
import { along, clampTo, lengthBetween, plus } from "../../../rules/geometry/grid/vector";
import { createPen, fill, type Pen, roundedBox, stroke } from "../canvas";
import { type Lens, place, roundPoint } from "../lens";
import type { LabelMark } from "../marks";
import { PaintedSprite } from "../painted-sprite";
import { boldFont, TONES } from "../palette";
import type { Disc } from "../tokens/token-layer";
import { contains, grown } from "../view";
import { type LabelRequest, placeLabels } from "./label-placing";
import { type Brush, drawLines } from "./shapes";
import { SpriteCache } from "./sprite-cache";

const TEXT_SIZE = 13;
const HEIGHT = 22;
const PADDING = 8;
const WIDEST_TEXT = 420;
const GAP = 3;

function paintLabel({ text, tone }: LabelMark, ui: number, ruler: Pen): PaintedSprite {
  ruler.font = boldFont(TEXT_SIZE * ui);
  const textWidth = Math.min(ruler.measureText(text).width, WIDEST_TEXT * ui);
  const [width, height] = [Math.ceil(textWidth + 2 * PADDING * ui), Math.ceil(HEIGHT * ui)];
  const sprite = new PaintedSprite();
  sprite.paint(width, height, (pen) => {
    const pill = roundedBox(ui / 2, ui / 2, width - ui, height - ui, height / 2);
    fill(pen, pill, "#14161aee");
    stroke(pen, pill, `${TONES[tone]}99`, ui);
    pen.font = ruler.font;
    pen.fillStyle = TONES[tone];
    pen.fillText(text, PADDING * ui, Math.round(height / 2 + TEXT_SIZE * ui * 0.35), WIDEST_TEXT * ui);
  });
  return sprite;
}

function requestOf(mark: LabelMark, { width, height }: PaintedSprite, lens: Lens): LabelRequest {
  const clearance = (mark.offset ?? 0) * lens.scale + GAP * lens.ui;
  return { at: plus(lens.origin, place(lens, mark.at)), clearance, place: mark.place, width, height };
}

/** A token's face, which is the part of it that a label should leave in view. */
function faceOf({ middle, radius }: Disc, lens: Lens): Rect {
  return grown({ ...plus(lens.origin, place(lens, middle)), width: 0, height: 0 }, radius * 0.7 * lens.scale);
}

/** Ties a label that had to move away to the point that it speaks of. */
function drawLeader(brush: Brush, { at, clearance }: LabelRequest, { x, y, width, height }: Rect): void {
  const nearest = clampTo({ minX: x, minY: y, maxX: x + width, maxY: y + height }, at);
  const distance = lengthBetween(at, nearest);
  if (distance > clearance + height / 2)
    drawLines(brush, [[along(at, nearest, clearance / distance), nearest]], 1.2);
}

/** The labels of all layers, in screen space. */
export class Labels {
  readonly view = new Container();
  private readonly leaders = this.view.addChild(new Graphics());
  private readonly ruler = createPen(1, 1);
  private readonly sprites = new SpriteCache<PaintedSprite>();

  constructor() {
    this.view.addChild(this.sprites.view);
  }

  draw(marks: readonly LabelMark[], tokens: readonly Disc[], lens: Lens): void {
    const firstInView = (text: string) =>
      marks.find((mark) => mark.inViewOnly && mark.text === text && contains(lens.visible, mark.at));
    const labels = marks
      .filter((mark) => !mark.inViewOnly || mark === firstInView(mark.text))
      .map((mark) => ({ mark, sprite: this.sprites.take(...this.artOf(mark, lens)) }));
    this.sprites.showTaken();
    const requests = labels.map(({ mark, sprite }) => requestOf(mark, sprite, lens));
    const room = {
      screen: lens.screen,
      gap: GAP * lens.ui,
      obstacles: tokens.map((disc) => faceOf(disc, lens)),
    };
    const places = placeLabels(requests, room);
    // Clearing has Pixi go through the whole stage again, even if there was nothing to clear.
    if (this.leaders.context.instructions.length > 0) this.leaders.clear();
    for (const [index, { mark, sprite }] of labels.entries()) {
      const [request, rect] = [requests[index], places[index]];
      if (!request || !rect) continue;
      sprite.position.copyFrom(roundPoint(rect));
      drawLeader({ graphics: this.leaders, lens, color: TONES[mark.tone] }, request, rect);
    }
  }

  prepare(mark: LabelMark, lens: Lens): void {
    this.sprites.get(...this.artOf(mark, lens)).finishPainting();
  }

  destroy(): void {
    this.sprites.destroy();
  }

  private artOf(mark: LabelMark, { ui }: Lens): [key: string, make: () => PaintedSprite] {
    return [`${ui} ${mark.tone} ${mark.text}`, () => paintLabel(mark, ui, this.ruler)];
  }
}
