import type { PositionHints } from "../../rules/engine/core/rules-on";
import type { Allowance } from "../../rules/engine/fight/movement";
import { cellsOf, type Figure, type Grid, middleOf } from "../../rules/geometry";
import type { Hover, Opening } from "../../rules/insight/hover";
import type { Prospects } from "../../rules/insight/prospects";
import { type LabelMark, type Mark, type PipGlyph, type Tone, tokenRadius } from "../battlefield";

export function ringRound(grid: Grid, figure: Figure, tone: Tone, dashed = false): Mark {
  return { kind: "ring", tone, at: middleOf(grid, figure), radius: tokenRadius(grid, figure) * 1.12, dashed };
}

export function labelOn(
  grid: Grid,
  figure: Figure,
  tone: Tone,
  text: string,
  place?: LabelMark["place"],
): Mark {
  return { kind: "label", tone, text, place, at: middleOf(grid, figure), offset: tokenRadius(grid, figure) };
}

function openingMarks(
  grid: Grid,
  mover: Figure,
  { target, flank, behind, above }: Opening,
  positionHints: PositionHints,
): Mark[] {
  const marks: Mark[] = [];
  const gains: string[] = [];
  if (flank && positionHints.flank) {
    const counts = flank.holds || !positionHints.flank.mustHold;
    const tone = counts ? "good" : "neutral";
    marks.push({
      kind: "line",
      tone,
      from: middleOf(grid, mover),
      to: middleOf(grid, flank.partner),
      dashed: true,
    });
    marks.push(ringRound(grid, flank.partner, tone, true));
    if (counts) gains.push(positionHints.flank.label);
    else marks.push(labelOn(grid, target, "neutral", "Flank spoiled"));
  }
  if (behind && positionHints.behind) gains.push(positionHints.behind.label);
  if (above && positionHints.above) gains.push(positionHints.above.label);
  if (gains.length > 0) marks.push(labelOn(grid, target, "good", gains.join("  ·  ")));
  return [ringRound(grid, target, gains.length > 0 ? "good" : "accent"), ...marks];
}

export const lengthInWords = (feet: number, allowance?: Allowance): string =>
  allowance ? `${feet} of ${allowance.feet} ft` : `${feet} ft`;

function pathMarks(grid: Grid, { figure, fits, path }: Hover, allowance: Allowance | undefined): Mark[] {
  const blocked = !fits || (allowance !== undefined && (!path || path.feet > allowance.feet));
  const tone = blocked ? "bad" : "accent";
  const landing: Mark = { kind: "cells", tone, cells: cellsOf(grid, figure) };
  if (!fits) return [landing, labelOn(grid, figure, tone, "No room", "below")];
  if (allowance?.feet === 0 && allowance.reason)
    return [landing, labelOn(grid, figure, tone, allowance.reason, "below")];
  if (!path) return allowance ? [landing, labelOn(grid, figure, tone, "No way through", "below")] : [landing];
  const points = path.cells.map((at) => middleOf(grid, { at, size: figure.size }));
  const length = lengthInWords(path.feet, allowance);
  return [landing, { kind: "path", tone, points }, labelOn(grid, figure, tone, length, "below")];
}

/** What both screens draw while a token is held over a cell. */
export function hoverMarks(
  grid: Grid,
  hover: Hover,
  positionHints: PositionHints,
  allowance?: Allowance,
): Mark[] {
  const flankers = positionHints.flank ? hover.flankedBy : [];
  return [
    ...pathMarks(grid, hover, allowance),
    ...hover.openings.flatMap((opening) => openingMarks(grid, hover.figure, opening, positionHints)),
    ...flankers.map((flanker) => ringRound(grid, flanker, "bad", true)),
    ...(flankers.length > 0 ? [labelOn(grid, hover.figure, "bad", "Flanked here")] : []),
  ];
}

export const PIPS: { glyph: PipGlyph; tone: Tone; meaning: string }[] = [
  { glyph: "flank", tone: "good", meaning: "Flank" },
  { glyph: "behind", tone: "good", meaning: "From behind" },
  { glyph: "shot", tone: "accent", meaning: "Clear shot" },
  { glyph: "cover", tone: "party", meaning: "Cover" },
  { glyph: "danger", tone: "bad", meaning: "Flanked there" },
];

/** What both screens draw when a token is picked up. */
export function prospectMarks(prospects: Prospects): Mark[] {
  return [
    { kind: "cells", tone: "neutral", cells: prospects.reachable },
    ...PIPS.map(({ glyph, tone }): Mark => ({ kind: "pips", glyph, tone, cells: prospects[glyph] })),
  ];
}
