import type { PaperSize } from "../../rules/engine/paper/print-order";
import type { Printout } from "../../rules/engine/paper/printout";

/** All in millimetres. */
export const MARGIN = 14;
const PAPER = { A4: { width: 210, height: 297 }, Letter: { width: 215.9, height: 279.4 } };

const LONGEST_FOOTER = 70;

export function printableArea(size: PaperSize): { width: number; height: number } {
  const { width, height } = PAPER[size];
  return { width: width - 2 * MARGIN, height: height - 2 * MARGIN };
}

export const pageNameOf = (sheet: number): string => `sheet-${sheet}`;

function footer(corner: string, content: string): string {
  return `@bottom-${corner} { content: ${content}; font: 7.5pt var(--font); color: #444; }`;
}

function quoted(text: string): string {
  const letters = [...text];
  const short = letters.length > LONGEST_FOOTER ? `${letters.slice(0, LONGEST_FOOTER).join("")}…` : text;
  return `"${CSS.escape(short)}"`;
}

/** The paper's size and its footers, which tell whose sheet a page belongs to when one runs on. */
export function pageRules(printout: Printout, size: PaperSize): string {
  const names = printout.kind === "sheets" ? printout.sheets.map(({ name }) => name) : [];
  return [
    `@page { size: ${size}; margin: ${MARGIN}mm;`,
    footer("left", quoted(printout.title)),
    footer("right", `${quoted(`${printout.game} · page `)} counter(page)`),
    "}",
    ...names.map((name, index) => `@page ${pageNameOf(index)} { ${footer("left", quoted(name))} }`),
  ].join("\n");
}
