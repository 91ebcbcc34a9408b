import { findNodeAtLocation, getNodeValue, type Node, parseTree, visit } from "jsonc-parser";
import type { Path } from "../../rules/engine/forms/form-values";

/** JSON that someone may have edited by hand, and so needs to be told where a fault is. */
export interface JsonText {
  value: unknown;
  /** The line of what is at a path or, if that is missing, of the nearest thing that should hold it. */
  lineOf(path: Path): number;
}

const DEEPEST = 50;
const LENIENT = { allowTrailingComma: true };

/** Stops at the first fault, and before nesting can overflow the stack. */
function check(text: string): void {
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number) => {
    if (++depth > DEEPEST)
      throw new Error(`Line ${line + 1}: the file is nested more than ${DEEPEST} deep, as no rulebook is.`);
  };
  const leave = () => depth--;
  const onError = (_error: unknown, _offset: number, _length: number, line: number, column: number) => {
    throw new Error(`The file is not a rulebook, or is damaged at line ${line + 1} column ${column + 1}.`);
  };
  visit(
    text,
    { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError },
    LENIENT,
  );
}

/** `mend` may change the parsed tree, whose nodes keep their places in the text. */
export function readJsonText(text: string, mend: (root: Node) => void): JsonText {
  const linesTo = (offset: number) => text.slice(0, offset).split(/\r\n?|\n/);
  check(text);
  const root = parseTree(text, [], LENIENT);
  if (!root) throw new Error("The file is empty.");
  mend(root);
  const within = (node: Node, step: string) =>
    findNodeAtLocation(node, [node.type === "array" ? Number(step) : step]) ?? node;
  return { value: getNodeValue(root), lineOf: (path) => linesTo(path.reduce(within, root).offset).length };
}
