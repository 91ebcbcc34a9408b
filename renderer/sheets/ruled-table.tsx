import type { ComponentChildren } from "preact";
import type { Table } from "../../rules/engine/forms/summary";
import "./ruled-table.css";

const SHORT_CELL = 16;

/** A table of more rows may be split between pages. */
const MOST_KEPT_WHOLE = 12;

interface RuledTableProps extends Omit<Table, "rows"> {
  rows: ComponentChildren[][];
  blankRows?: number;
}

export function RuledTable({ title, columns, rows, note, blankRows = 0 }: RuledTableProps) {
  const forPencil = Array.from({ length: blankRows }, () => columns.map(() => ""));
  if (rows.length + blankRows === 0) return null;
  return (
    <section class="ruled-table" data-whole={rows.length <= MOST_KEPT_WHOLE}>
      <h2>{title}</h2>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows, ...forPencil].map((row) => (
            <tr>
              {row.map((cell) => (
                <td data-short={typeof cell === "string" && cell.length <= SHORT_CELL}>{cell || null}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {note && <small>{note}</small>}
    </section>
  );
}
