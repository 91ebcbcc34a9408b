import { accessSync, type BigIntStats, constants, existsSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { explain, FileRefusal } from "./refusal";

const CHECKPOINT_AFTER_MS = 1000;
const WRITE_PERMISSIONS = 0o222;

/** An open campaign file. A write that returns is on the disk; one that cannot be throws, and says why. */
export class Connection {
  readonly db: Database.Database;
  private readonly opened: BigIntStats;
  private readonly statements = new Map<string, Database.Statement>();
  private knownDataVersion: unknown;
  private checkpointTimer: NodeJS.Timeout | undefined;

  constructor(
    readonly file: string,
    { readOnly = false } = {},
  ) {
    this.opened = statSync(file, { bigint: true });
    const readonly = readOnly || !isWritable(file) || !isWritable(path.dirname(file));
    this.db = new Database(file, { readonly, fileMustExist: true, timeout: 1000 });
  }

  /** The first change to the file, so it comes after every check that could refuse it. */
  startWriting(): void {
    if (this.db.readonly) return;
    this.db.pragma("synchronous = FULL");
    this.db.pragma("journal_mode = WAL");
    this.knownDataVersion = this.dataVersion();
  }

  statement<Row = unknown>(sql: string): Database.Statement<unknown[], Row> {
    const statement = this.statements.get(sql) ?? this.db.prepare(sql);
    this.statements.set(sql, statement);
    return statement as Database.Statement<unknown[], Row>;
  }

  write(changes: () => unknown): void {
    const obstacle = this.obstacle();
    if (obstacle === "moved") this.checkpoint();
    if (obstacle) throw new FileRefusal(this.file, obstacle);
    try {
      this.statement("BEGIN IMMEDIATE").run();
      if (this.dataVersion() !== this.knownDataVersion) throw new FileRefusal(this.file, "shared");
      changes();
      this.statement("COMMIT").run();
    } catch (error) {
      if (this.db.inTransaction) this.db.exec("ROLLBACK");
      throw explain(error, this.file);
    }
    clearTimeout(this.checkpointTimer);
    this.checkpointTimer = setTimeout(() => this.checkpoint(), CHECKPOINT_AFTER_MS).unref();
  }

  /** Whether this connection is of no more use, and the file has to be opened afresh. */
  isStale(): boolean {
    return this.obstacle() !== undefined || this.dataVersion() !== this.knownDataVersion;
  }

  /** SQLite would go on writing to a file that has lost its name or its permissions. */
  obstacle(): "moved" | "read-only" | undefined {
    const now = statSync(this.file, { bigint: true, throwIfNoEntry: false });
    if (now?.ino !== this.opened.ino || now.dev !== this.opened.dev) return "moved";
    if (this.db.readonly || !isWritable(this.file)) return "read-only";
    return undefined;
  }

  /** Leaves one ordinary file, which can be read even on a disk that cannot be written. */
  close(): void {
    if (!this.db.open) return;
    clearTimeout(this.checkpointTimer);
    const wasWriting = this.knownDataVersion !== undefined;
    const isWhole = wasWriting && this.checkpoint();
    if (isWhole && !this.obstacle()) this.attempt("journal_mode = DELETE");
    this.db.close();
    if (isWhole && !existsSync(this.file)) removeSideFiles(this.file);
  }

  /** Folds the write-ahead log into the file, so that the file is whole if it is moved or copied. */
  private checkpoint(): boolean {
    const [result] = this.attempt<{ log: number; checkpointed: number }>("wal_checkpoint(PASSIVE)");
    return result !== undefined && result.log === result.checkpointed;
  }

  /** For tidying, which may fail on a full disk at no loss: the log keeps the changes until next time. */
  private attempt<Row>(pragma: string): Row[] {
    try {
      return this.db.pragma(pragma) as Row[];
    } catch {
      return [];
    }
  }

  /** Changes whenever another connection commits. */
  private dataVersion(): unknown {
    return this.statement("PRAGMA data_version").pluck().get();
  }
}

export function removeSideFiles(file: string): void {
  for (const suffix of ["-wal", "-shm", "-journal"]) rmSync(file + suffix, { force: true });
}

export function isWritable(fileOrFolder: string): boolean {
  try {
    accessSync(fileOrFolder, constants.W_OK);
    // Root is allowed anything, but a file marked read-only is meant to stay as it is.
    return process.getuid?.() !== 0 || (statSync(fileOrFolder).mode & WRITE_PERMISSIONS) !== 0;
  } catch {
    return false;
  }
}
