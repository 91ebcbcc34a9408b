import { z } from "zod";
import { Refusal } from "../basics/refusal";
import { command } from "../engine/core/command";
import type { Play } from "../engine/core/play";
import { boxAround, type Segment, spatialIndex } from "../geometry";
import { remainsOf, samePoint, segmentsThrough } from "../geometry/grid/segments";
import { type BarrierRecord, barrierSchema } from "../records/encounter";
import { campaignOf, rowOf, rowsIn } from "../records/lookup";
import { idSchema, pointSchema } from "../records/shapes";
import { addDrawn, MOST_BARRIERS, MOST_POINTS } from "./limits";
import { growToHold } from "./reframe";

export const barrierShapeSchema = barrierSchema.pick({
  kind: true,
  door: true,
  bars: true,
  from: true,
  to: true,
});

const styleSchema = barrierSchema.pick({ kind: true, door: true, bars: true });
export type BarrierStyle = z.infer<typeof styleSchema>;

const NOUNS = { wall: "a wall", door: "a door", window: "a window", low: "a low barrier" };

/** Only a door has a state, and it always has one. Bars would give a secret one away. */
const styled = ({ kind, door = "closed", bars }: BarrierStyle): BarrierStyle =>
  kind === "door" ? { kind, door, ...(bars && door !== "secret" && { bars }) } : { kind };

export function barrierRow(play: Play, shape: Segment & BarrierStyle): BarrierRecord {
  const { encounter } = campaignOf(play.state);
  return { id: play.newId("barrier"), encounter, from: shape.from, to: shape.to, ...styled(shape) };
}

/** The open map's barriers, but for those that belong to props. */
export function freeBarriers(play: Play): BarrierRecord[] {
  return rowsIn(play.state.barriers, campaignOf(play.state).encounter).filter(({ prop }) => !prop);
}

export const boxOf = ({ from, to }: Segment) => boxAround([from, to], 0.2);

/** Cuts out of these barriers whatever lies along the gaps. */
export function cutGaps(play: Play, barriers: readonly BarrierRecord[], gaps: readonly Segment[]): void {
  const gapsNear = spatialIndex(gaps, boxOf);
  const cut: string[] = [];
  const leftovers: BarrierRecord[] = [];
  for (const barrier of barriers) {
    let pieces: Segment[] = [barrier];
    for (const gap of gapsNear(boxOf(barrier)))
      pieces = pieces.flatMap((piece) => remainsOf(piece, gap) ?? [piece]);
    if (pieces[0] === barrier) continue;
    cut.push(barrier.id);
    leftovers.push(...pieces.map((piece) => barrierRow(play, { ...barrier, ...piece })));
  }
  if (cut.length > 0) play.remove("barriers", cut);
  addDrawn(play, "barriers", leftovers);
}

export const barrierCommands = {
  /** It replaces whatever it is drawn along, so a door drawn on a wall is a way through. */
  drawBarrier: command(
    styleSchema.extend({ points: z.array(pointSchema).min(2).max(MOST_POINTS) }),
    (play, { points, ...style }) => {
      const segments = segmentsThrough(points).filter(({ from, to }) => !samePoint(from, to));
      if (segments.length === 0) throw new Refusal(`Drag further to draw ${NOUNS[style.kind]}.`);
      cutGaps(play, freeBarriers(play), segments);
      const rows = segments.map((segment) => barrierRow(play, { ...segment, ...style }));
      addDrawn(play, "barriers", rows);
      growToHold(play, points);
      return `Draw ${NOUNS[style.kind]}`;
    },
  ),

  retypeBarriers: command(
    styleSchema.extend({ barriers: z.array(idSchema).min(1).max(MOST_BARRIERS) }),
    (play, { barriers, ...style }) => {
      const retyped = barriers.map((id) => {
        const { door: _, bars, ...barrier } = rowOf(play.state, "barriers", id);
        return { ...barrier, ...styled({ ...style, bars: style.bars ?? bars }) };
      });
      play.put("barriers", retyped);
      return `Change to ${NOUNS[style.kind]}`;
    },
  ),
};
