import type { Point } from "../../rules/geometry";
import type { Mark } from "../battlefield";

export function rulerMarks({ from, to, feet }: { from: Point; to: Point; feet: number }): Mark[] {
  return [
    { kind: "path", tone: "accent", points: [from, to] },
    { kind: "label", tone: "accent", at: to, text: `${feet} ft`, offset: 0.2 },
  ];
}
