import { existsSync, statSync, writeFileSync } from "node:fs";
import type { State } from "../../rules/engine/records/state";
import { allRows } from "../../rules/engine/records/tables";
import { CampaignFile } from "./campaign-file";
import { Connection } from "./connection";
import { FORMAT, formatOf, migrate, refuseDamagedPages, refuseForeignFile } from "./format";
import { faultIn, writeRecords } from "./records";
import { explain, FileRefusal } from "./refusal";
import { writeWholeFile } from "./whole-file";

/** Past this, checking every page would slow the launch, and is left to the first backup. */
const CHECKED_WHOLE_BYTES = 8 * 1024 ** 2;

export function createCampaignFile(file: string, state: State): void {
  const rows = allRows(state);
  const fault = faultIn(rows);
  if (fault) throw new Error(fault);
  writeWholeFile(file, (draft) => {
    writeFileSync(draft, "");
    const connection = new Connection(draft);
    try {
      connection.db.transaction(() => {
        migrate(connection.db);
        writeRecords(connection, rows);
      })();
    } finally {
      connection.close();
    }
  });
}

/** Throws a refusal that names the file, and then leaves it exactly as it was. */
export function openCampaignFile(file: string, { readOnly = false } = {}): CampaignFile {
  refuseForeignFile(file);
  // After a crash, even closing a connection that can write would change the file. So look first.
  if (!readOnly && existsSync(`${file}-wal`)) {
    connect(file, true, (connection) => {
      if (formatOf(connection.db) === FORMAT) read(connection);
      else checkFile(connection);
      connection.close();
    });
  }
  return connect(file, readOnly, (connection) => {
    const campaign = read(connection);
    connection.startWriting();
    return campaign;
  });
}

function read(connection: Connection): CampaignFile {
  checkFile(connection);
  // One transaction: if the records turn out to be damaged, the migration is taken back too.
  return connection.db.transaction(() => {
    migrate(connection.db);
    const campaign = new CampaignFile(connection);
    // Read now, so that damage to either is a refusal and not a surprise in mid-game.
    campaign.log();
    campaign.pictures.ids();
    return campaign;
  })();
}

function checkFile({ db, file }: Connection): void {
  if (formatOf(db) > FORMAT) throw new FileRefusal(file, "newer");
  if (statSync(file).size <= CHECKED_WHOLE_BYTES) refuseDamagedPages(db);
}

function connect<Result>(file: string, readOnly: boolean, use: (connection: Connection) => Result) {
  let connection: Connection | undefined;
  try {
    connection = new Connection(file, { readOnly });
    return use(connection);
  } catch (error) {
    connection?.close();
    throw explain(error, file, "damaged");
  }
}
