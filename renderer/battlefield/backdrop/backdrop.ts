import { Container } from "pixi.js";
import { type Point, type Rect, sameCell } from "../../../rules/geometry";
import type { Frames } from "../frames";
import type { Lens } from "../lens";
import { PaintedSprite } from "../painted-sprite";
import type { TileCache } from "../pictures/tile-cache";
import type { Audience, Scene, SceneBarrier } from "../scene";
import { grown, overlaps } from "../view";
import { sweepOf } from "./doors";
import { OVERHANG, paintBackdrop } from "./paint-backdrop";
import { openSheet } from "./sheet";

/** Pixels along a side. */
const CHUNK = 512;
const SWING_MS = 260;

type Chunk = { sprite: PaintedSprite; rect: Rect; stale: boolean; canImprove?: () => boolean };

function standsAsBefore(barrier: SceneBarrier, before: SceneBarrier | undefined): boolean {
  return (
    barrier.kind === before?.kind && sameCell(barrier.from, before.from) && sameCell(barrier.to, before.to)
  );
}

/** All that stands still, painted in square chunks as they come into view. A frame only places them. */
export class Backdrop {
  readonly view = new Container();
  private readonly chunks = new Map<string, Chunk>();
  private readonly swings = new Map<SceneBarrier, number>();
  private scene?: Scene;
  private paintedFor = "";

  constructor(
    private readonly audience: Audience,
    private readonly pictures: TileCache,
    private readonly frames: Frames,
  ) {}

  show(scene: Scene): void {
    const before = this.scene;
    this.scene = scene;
    const parts = ["map", "patches", "props", "strokes"] as const;
    if (!before || parts.some((part) => scene[part] !== before[part])) this.spoil();
    else if (scene.barriers !== before.barriers) this.changeBarriers(before.barriers, scene.barriers);
  }

  draw(lens: Lens): void {
    const { scene } = this;
    if (!scene) return;
    const paintedFor = `${lens.paintScale} ${lens.ui}`;
    const span = CHUNK / lens.paintScale;
    const map = grown({ x: 0, y: 0, ...scene.map.size }, OVERHANG);
    const nearby = grown(lens.visible, span);
    for (const [key, chunk] of this.chunks) {
      chunk.sprite.visible = false;
      if (paintedFor === this.paintedFor && overlaps(chunk.rect, nearby)) continue;
      chunk.sprite.destroy();
      this.chunks.delete(key);
    }
    this.paintedFor = paintedFor;

    const { x, y, width, height } = grown(lens.visible, 1 / lens.scale);
    for (let row = Math.floor(y / span); row * span < y + height; row++) {
      for (let column = Math.floor(x / span); column * span < x + width; column++) {
        const rect = { x: column * span, y: row * span, width: span, height: span };
        if (overlaps(rect, map)) this.drawChunk(this.chunkAt({ x: column, y: row }, rect), scene, lens);
      }
    }
  }

  private chunkAt({ x, y }: Point, rect: Rect): Chunk {
    const key = `${x} ${y}`;
    const chunk = this.chunks.get(key) ?? {
      sprite: this.view.addChild(new PaintedSprite()),
      rect,
      stale: true,
    };
    this.chunks.set(key, chunk);
    return chunk;
  }

  private drawChunk(chunk: Chunk, scene: Scene, lens: Lens): void {
    const { sprite, rect } = chunk;
    if (chunk.stale || chunk.canImprove?.()) {
      const setting = { audience: this.audience, pictures: this.pictures, swings: this.swings };
      sprite.paint(CHUNK, CHUNK, (pen) => {
        chunk.canImprove = paintBackdrop(openSheet(pen, rect, lens.paintScale, lens.ui), scene, setting);
      });
      chunk.stale = false;
    }
    // Edges on whole pixels, so that no seam shows while a zoom stretches the chunks.
    const pixel = (units: number) => Math.round(units * lens.scale);
    sprite.position.set(pixel(rect.x), pixel(rect.y));
    sprite.setSize(pixel(rect.x + rect.width) - sprite.x, pixel(rect.y + rect.height) - sprite.y);
    sprite.visible = true;
  }

  private spoil(rect?: Rect): void {
    for (const chunk of this.chunks.values()) chunk.stale ||= !rect || overlaps(rect, chunk.rect);
  }

  private changeBarriers(before: readonly SceneBarrier[], now: readonly SceneBarrier[]): void {
    if (
      now.length !== before.length ||
      !now.every((barrier, index) => standsAsBefore(barrier, before[index]))
    ) {
      this.spoil();
      return;
    }
    for (const [index, barrier] of now.entries()) {
      const was = before[index]?.door;
      if (barrier.door === was) continue;
      this.spoil(sweepOf(barrier));
      if (barrier.door === "open" || was === "open") this.swing(barrier);
    }
  }

  private swing(door: SceneBarrier): void {
    this.frames.glide(SWING_MS, (share) => {
      if (share === 1) this.swings.delete(door);
      else this.swings.set(door, door.door === "open" ? share : 1 - share);
      this.spoil(sweepOf(door));
    });
  }
}
