import type { Snapshot } from "../../rules/protocol/campaign";
import { allRows } from "../../rules/records/tables";
import { Session } from "../../rules/session/session";
import type { Connection } from "./connection";
import type { Damage } from "./damage";
import { dropDamage } from "./drop-damage";
import { PictureStore } from "./pictures";
import { closeKeepingOurs, type Replacement } from "./replaced";
import { SqliteStore } from "./sqlite-store";

/** A session that is kept in a file, with that file's pictures. */
export class CampaignFile extends Session {
  readonly pictures: PictureStore;
  /** Set if opening found that the file had been replaced since a crash. */
  replacement: Replacement | undefined;
  /** What opening had to drop because it was damaged, a sentence for each kind. */
  losses: string[] = [];

  constructor(
    readonly connection: Connection,
    private readonly backups?: string,
  ) {
    super(new SqliteStore(connection));
    this.pictures = new PictureStore(connection);
  }

  get file(): string {
    return this.connection.file;
  }

  snapshot(): Snapshot {
    const identity = String(this.connection.statement("SELECT identity FROM head").pluck().get());
    return { file: this.file, identity, rows: allRows(this.state), log: this.log(), ...this.historyStatus() };
  }

  /** Returns what was lost. */
  dropDamage(damage: Damage): string[] {
    let losses: string[] = [];
    this.connection.write(() => {
      losses = dropDamage(this.connection, damage);
    });
    this.saveHead();
    this.tell({ changes: [] });
    return losses;
  }

  /** If another program has replaced the file, says where this version was saved instead. */
  close(): Replacement | undefined {
    return closeKeepingOurs(this.connection, this.state, this.backups);
  }
}
