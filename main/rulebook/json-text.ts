import { findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree } from "jsonc-parser";
import type { Path } from "../../rules/engine/forms/form-values";

/** JSON that someone may have edited by hand, and so needs to be told where a fault is. */
export interface JsonText {
  value: unknown;
  /** The line of what is at a path or, if that is missing, of the nearest thing that should hold it. */
  lineOf(path: Path): number;
}

export function readJsonText(text: string): JsonText {
  const linesTo = (offset: number) => text.slice(0, offset).split(/\r\n?|\n/);
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (!root || errors[0]) {
    const lines = linesTo(errors[0]?.offset ?? 0);
    const place = `line ${lines.length} column ${(lines.at(-1)?.length ?? 0) + 1}`;
    throw new Error(`The file is not a rulebook, or is damaged at ${place}.`);
  }
  const within = (node: Node, step: string) =>
    findNodeAtLocation(node, [node.type === "array" ? Number(step) : step]) ?? node;
  return { value: getNodeValue(root), lineOf: (path) => linesTo(path.reduce(within, root).offset).length };
}
