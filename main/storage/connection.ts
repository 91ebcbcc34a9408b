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
  private readonly hadLog: boolean;
  private readonly statements = new Map<string, Database.Statement>();
  private knownDataVersion: unknown;
  private checkpointTimer: NodeJS.Timeout | undefined;

  constructor(
    readonly file: string,
    { readOnly = false } = {},
  ) {
    this.opened = statSync(file, { bigint: true });
    this.hadLog = existsSync(`${file}-wal`) || existsSync(`${file}-journal`);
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
    if (obstacle === "moved") this.emptyLog();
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
    // In the first pause, so that the file is whole if it is then moved or copied.
    const checkpoint = () => this.attempt("wal_checkpoint(PASSIVE)");
    this.checkpointTimer = setTimeout(checkpoint, CHECKPOINT_AFTER_MS).unref();
  }

  /** By whatever name the file now goes. */
  isOpenOn(file: string): boolean {
    const found = statSync(file, { bigint: true, throwIfNoEntry: false });
    return found?.ino === this.opened.ino && found.dev === this.opened.dev;
  }

  /** Whether this connection is of no more use, and the file has to be opened afresh. */
  isStale(): boolean {
    return this.obstacle() !== undefined || this.dataVersion() !== this.knownDataVersion;
  }

  /** SQLite would go on writing to a file that has lost its name or its permissions. */
  obstacle(): "moved" | "read-only" | undefined {
    if (!this.isOpenOn(this.file)) return "moved";
    if (this.db.readonly || !isWritable(this.file)) return "read-only";
    return undefined;
  }

  /** Leaves one ordinary file, which can be read even on a disk that cannot be written. */
  close(): void {
    if (!this.db.open) return;
    clearTimeout(this.checkpointTimer);
    const wasWriting = this.knownDataVersion !== undefined;
    const isWhole = wasWriting && this.emptyLog();
    if (isWhole && !this.obstacle()) this.attempt("journal_mode = DELETE");
    this.db.close();
    if (isWhole && !existsSync(this.file)) removeSideFiles(this.file);
    // Reading can make side files as read-only as the file itself, which would later bar writing.
    if (!this.hadLog && !wasWriting && !isWritable(this.file)) removeSideFiles(this.file);
  }

  /** Folds the write-ahead log into the file, and leaves none to be replayed into another of its name. */
  private emptyLog(): boolean {
    const [result] = this.attempt<{ busy: number }>("wal_checkpoint(TRUNCATE)");
    return result?.busy === 0;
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
