import { writeFileSync } from "node:fs";
import type { State } from "../../rules/engine/core/state";
import { allRows } from "../../rules/records/tables";
import { faultIn } from "../../rules/session/checks";
import { Connection } from "./connection";
import { migrate } from "./format";
import { newMark } from "./lineage";
import { writeRecords } from "./records";
import { writeWholeFile } from "./whole-file";

export function createCampaignFile(file: string, state: State): void {
  const rows = allRows(state);
  const fault = faultIn(state, rows);
  if (fault) throw new Error(fault);
  writeWholeFile(file, (draft) => {
    writeFileSync(draft, "");
    const connection = new Connection(draft);
    try {
      connection.db.transaction(() => {
        migrate(connection.db);
        writeRecords(connection, rows);
        connection.change("UPDATE head SET marks = ?, identity = ?", [newMark(), newMark()]);
      })();
    } finally {
      connection.close();
    }
  });
}
