import { keyOfCell } from "./old-head";

type Row = string[];

const isAc = (cell = "") => /^(?:A?AC|armou?r class):?$/i.test(cell);
const labelled = (label: string, value: string) => `${label.replace(/:$/, "")}: ${value}`;

/** A head of labels, and a creature on each row. */
function fromRows([head = [], ...rows]: Row[], title: string): string[] | undefined {
  if (!head.some(isAc) || head.filter(keyOfCell).length < 3 || rows.length === 0) return undefined;
  return rows.map((row) => {
    const name = row.length > head.length || !keyOfCell(head[0] ?? "") ? row[0] : undefined;
    const labels = keyOfCell(head[0] ?? "") ? head : head.slice(1);
    const values = name === undefined ? row : row.slice(1);
    if (values.length !== labels.length) return row.join("\t");
    return [
      `# ${name ?? title}`,
      ...labels.map((label, index) => labelled(label, values[index] ?? "")),
      "",
    ].join("\n");
  });
}

/** Labels down the side, and a creature in each column. A value that stands alone is everyone's. */
function fromColumns(table: Row[], title: string): string[] | undefined {
  const count = (table.find(([label]) => isAc(label))?.length ?? 0) - 1;
  const [head = [], ...rows] = table;
  if (count < 2 || count > 20 || keyOfCell(head[0] ?? "") || head.length < count) return undefined;
  return head.slice(-count).map((kind, column) => {
    const name =
      !title ||
      kind
        .toLowerCase()
        .split(/[ ,]/)
        .includes(title.toLowerCase().split(/[ ,]/)[0] ?? "")
        ? kind
        : `${title.split(/,| \(/)[0]}, ${kind}`;
    const lines = rows.map(([label = "", ...values]) =>
      labelled(label, values[column] ?? values.at(-1) ?? ""),
    );
    return [`# ${name}`, ...lines, ""].join("\n");
  });
}

/** Writes a table of several creatures as one block after another. */
export function withTablesUnfolded(text: string): string {
  const done: string[] = [];
  let table: Row[] = [];
  for (const line of [...text.split("\n"), ""]) {
    if (line.includes("\t")) {
      table.push(line.split("\t"));
      continue;
    }
    if (table.length > 0) {
      const above = done.slice(-2).findLast(Boolean) ?? "";
      const title = above.length < 60 ? above.replace(/^# /, "") : "";
      const blocks =
        fromRows(table, title) ?? fromColumns(table, title) ?? table.map((row) => row.join("\t"));
      done.push(blocks.join("\n"));
      table = [];
    }
    done.push(line);
  }
  return done.join("\n").trim();
}
