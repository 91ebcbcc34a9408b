import { capitalised } from "../../../rules/basics/words";
import type { Filled, Sentence } from "../../../rules/engine/features/sentences/sentence";

/** A run of text and controls, and the words that are set out below it. */
export interface Line {
  pieces: Sentence["pieces"];
  below?: Filled;
}

/** Requirements stay in their sentence. Steps and the like get lines of their own. */
export function linesOf({ pieces }: Sentence): Line[] {
  const lines: Line[] = [];
  let line: Line = { pieces: [] };
  function breakLine(): void {
    if (line.pieces.length > 0 || line.below) lines.push(line);
    line = { pieces: [] };
  }

  for (const piece of pieces) {
    if (typeof piece === "string") {
      for (const [index, text] of piece.split("\n").entries()) {
        if (index > 0) breakLine();
        if (text.trim() || line.pieces.length > 0) line.pieces.push(index > 0 ? capitalised(text) : text);
      }
    } else if (piece.slot.kind === "nested" && piece.slot.family !== "requirement") {
      if (String(line.pieces.at(-1)).trim() === ",") line.pieces.pop();
      line.below = piece;
      breakLine();
    } else {
      line.pieces.push(piece);
    }
  }
  breakLine();
  return lines;
}
