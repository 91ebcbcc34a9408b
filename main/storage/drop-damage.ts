import { dequal } from "dequal";
import { counted } from "../../rules/basics/words";
import type { Change } from "../../rules/records/tables";
import type { Connection } from "./connection";
import type { Damage } from "./damage";
import { Journal } from "./journal";
import { readState } from "./records";

/** Call inside a transaction. Takes out the damaged parts, and returns a sentence for each kind of loss. */
export function dropDamage(connection: Connection, { head, logs, steps, tiles }: Damage): string[] {
  const journal = new Journal(connection);
  const losses: string[] = [];

  for (const position of logs) journal.blankLog(position);
  if (logs.length > 0) losses.push(`The log of ${counted(logs.length, "step")} is gone.`);

  const position = head ? journal.uncheckedHead() : journal.head();
  journal.setHead(position);
  if (head) losses.push("If a roll or a ruling was being asked for, make that action again.");

  const { cursor } = position;
  const lost = head ? [...steps, ...misfitsBeside(connection, journal, cursor)] : steps;
  const done = lost.filter((each) => each <= cursor).sort((a, b) => a - b);
  for (const each of done) journal.blankStep(each);
  const latest = done.at(-1);
  if (latest !== undefined)
    losses.push(`Undo now goes back ${counted(cursor - latest, "step")}, and no further.`);

  const [first] = lost.filter((each) => each > cursor).sort((a, b) => a - b);
  if (first !== undefined) {
    journal.dropAfter(first - 1);
    losses.push(`Redo now goes forward ${counted(first - 1 - cursor, "step")}, and no further.`);
  }

  for (const tile of tiles) connection.change("DELETE FROM tiles WHERE rowid = ?", [tile]);
  if (tiles.length > 0) losses.push("A piece of a picture is missing. Import that picture again to mend it.");
  return losses;
}

/** The cursor of a damaged head may be wrong, so the steps on either side of it must agree with the records. */
function misfitsBeside(connection: Connection, journal: Journal, cursor: number): number[] {
  const state = readState(connection);
  function fits(position: number, side: "before" | "after"): boolean {
    const agrees = (change: Change) => dequal(state[change.table].get(change.id), change[side]);
    try {
      return (
        journal.label(position) === undefined || journal.step(state.game, position).changes.every(agrees)
      );
    } catch {
      return false;
    }
  }
  return [...(fits(cursor, "after") ? [] : [cursor]), ...(fits(cursor + 1, "before") ? [] : [cursor + 1])];
}
