import type { Cell, Point, Rect } from "../../rules/geometry";
import type { SceneToken } from "./scene";

export type Tone = "accent" | "good" | "bad" | "warning" | "neutral" | "party" | "foes" | "impairment";

export type PipGlyph = "flank" | "behind" | "shot" | "cover" | "danger";

/** Several pips in one cell of one layer sit side by side. */
export type PipsMark = { kind: "pips"; tone: Tone; glyph: PipGlyph; cells: readonly Cell[] };

export type GhostMark = { kind: "ghost"; token: SceneToken; at: Point };

export type LabelMark = {
  kind: "label";
  tone: Tone;
  at: Point;
  text: string;
  /** Above, unless told otherwise. It takes another side to keep off a token or another label. */
  place?: "above" | "below" | "centre";
  /** Map units to keep clear between the point and the label, such as a token's radius. */
  offset?: number;
  /** It goes off the screen with its point, instead of waiting at the edge. Of several alike, the first in view is drawn. */
  inViewOnly?: boolean;
};

/** `arc` is how far the middle bulges up the screen, as a share of the length: 0.2 is a lob. */
export type LineMark = {
  kind: "line";
  tone: Tone;
  from: Point;
  to: Point;
  dashed?: boolean;
  arrow?: boolean;
  arc?: number;
};

export type ShapeMark =
  | LineMark
  | { kind: "cells"; tone: Tone; cells: readonly Cell[] }
  | { kind: "path"; tone: Tone; points: readonly Point[]; dashed?: boolean }
  | { kind: "ring"; tone: Tone; at: Point; radius: number; dashed?: boolean; fill?: boolean }
  | { kind: "cross"; tone: Tone; at: Point }
  | { kind: "polygon"; tone: Tone; points: readonly Point[]; dashed?: boolean; fill?: boolean }
  | { kind: "rect"; tone: Tone; rect: Rect; dashed?: boolean; fill?: boolean }
  | { kind: "handle"; tone: Tone; at: Point };

/** Plain data, in map units. Cells, pips, paths and lines lie under the tokens, and the rest over them. */
export type Mark = ShapeMark | PipsMark | GhostMark | LabelMark;

/** `after` is how many milliseconds it waits before it begins. */
export type Animation = { after?: number } & (
  | { kind: "projectile"; from: Point; to: Point; arc?: number }
  | { kind: "strike"; from: Point; to: Point }
  | { kind: "impact"; at: Point; tone: Tone; heavy?: boolean }
  | { kind: "float"; at: Point; text: string; tone: Tone; note?: string }
  | { kind: "ping"; at: Point }
);
