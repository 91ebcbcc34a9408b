import { type BigIntStats, existsSync, readFileSync, statSync, truncateSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import type { Stored } from "./checksum";
import { Fingerprint } from "./fingerprint";
import { inMemory } from "./format";
import { marksOf, newMark } from "./lineage";
import { explain, FileRefusal } from "./refusal";
import { removeSideFiles } from "./side-files";
import { Spare, type Write } from "./spare";
import { isWritable } from "./writable";

const CHECKPOINT_AFTER_MS = 1000;
const MOST_WRITES_IN_LOG = 200;

const statOf = (file: string) => statSync(file, { bigint: true, throwIfNoEntry: false });

/** An open campaign file. A write that returns is on the disk; one that cannot be throws, and says why. */
export class Connection {
  db: Database.Database;
  readonly readOnly: boolean;
  spare: Spare | undefined;
  /** The file as this connection last left it. */
  private known: BigIntStats;
  private fingerprint: Fingerprint | undefined;
  private readonly hadLog: boolean;
  private readonly statements = new Map<string, Database.Statement>();
  private knownDataVersion: unknown;
  private marks: string[] = [];
  private writes: Write[] = [];
  private checkpointTimer: NodeJS.Timeout | undefined;

  constructor(
    readonly file: string,
    { readOnly = false, withoutLog = false } = {},
  ) {
    this.known = statSync(file, { bigint: true });
    this.hadLog = existsSync(`${file}-wal`) || existsSync(`${file}-journal`);
    this.readOnly = readOnly || withoutLog || !isWritable(file) || !isWritable(path.dirname(file));
    this.db = withoutLog
      ? inMemory(readFileSync(file))
      : new Database(file, { readonly: this.readOnly, fileMustExist: true, timeout: 1000 });
    // On macOS a plain fsync leaves the data in the drive's cache.
    this.db.pragma("fullfsync = ON");
  }

  /** Goes on with a copy, which can be upgraded and mended although the file cannot. */
  moveToMemory(): void {
    if (this.db.memory) return;
    const copy = inMemory(this.db.serialize());
    this.db.close();
    this.db = copy;
    this.statements.clear();
  }

  /** The first change to the file, so it comes after every check that could refuse it. */
  startWriting(spareFile?: string): void {
    if (this.readOnly) return;
    this.db.pragma("synchronous = FULL");
    this.db.pragma("journal_mode = WAL");
    this.knownDataVersion = this.dataVersion();
    this.marks = marksOf(this.db);
    this.writes = [];
    this.checkpoint();
    this.fingerprint = new Fingerprint(this.file, this.db);
    if (spareFile) this.spare = new Spare(spareFile, this.db, () => !this.isOverwritten());
  }

  /** Tells this version of the campaign from every other. */
  get mark(): string | undefined {
    return this.marks.at(-1);
  }

  statement<Row = unknown>(sql: string): Database.Statement<unknown[], Row> {
    const statement = this.statements.get(sql) ?? this.db.prepare(sql);
    this.statements.set(sql, statement);
    return statement as Database.Statement<unknown[], Row>;
  }

  /** Call inside `write`. */
  change(sql: string, values: Stored[]): void {
    this.statement(sql).run(...values);
    this.writes.push([sql, values]);
  }

  write(changes: () => unknown): void {
    const obstacle = this.obstacle();
    if (obstacle === "moved") this.emptyLog();
    if (obstacle) throw new FileRefusal(this.file, obstacle);
    const marks = [...this.marks, newMark()];
    try {
      this.statement("BEGIN IMMEDIATE").run();
      if (this.dataVersion() !== this.knownDataVersion) throw new FileRefusal(this.file, "shared");
      changes();
      this.change("UPDATE head SET marks = ?", [marks.join(" ")]);
      this.statement("COMMIT").run();
      this.spare?.repeat(this.writes);
    } catch (error) {
      if (this.db.inTransaction) this.db.exec("ROLLBACK");
      throw explain(error, this.file);
    } finally {
      this.writes = [];
    }
    this.marks = marks;
    // SQLite checkpoints by itself after a large write.
    this.noteFile();
    if (marks.length > MOST_WRITES_IN_LOG) this.checkpoint();
    clearTimeout(this.checkpointTimer);
    // In the first pause, so that the file is whole if it is then moved or copied.
    this.checkpointTimer = setTimeout(
      () => this.isOverwritten() || this.checkpoint(),
      CHECKPOINT_AFTER_MS,
    ).unref();
  }

  /** By whatever name the file now goes. */
  isOpenOn(file: string): boolean {
    return this.isSameFile(statOf(file));
  }

  /** Whether this connection is of no more use, and the file has to be opened afresh. */
  isStale(): boolean {
    return this.obstacle() !== undefined || this.dataVersion() !== this.knownDataVersion;
  }

  /** SQLite would go on writing to a file that has lost its name, its contents or its permissions. */
  obstacle(): "moved" | "replaced" | "read-only" | undefined {
    const found = statOf(this.file);
    if (!this.isSameFile(found)) return found && this.isWriting ? "replaced" : "moved";
    if (this.isOverwritten(found)) return "replaced";
    return this.readOnly || !isWritable(this.file) ? "read-only" : undefined;
  }

  /** Whether the file's bytes were changed behind SQLite's back, so that nothing read from it can be trusted. */
  isOverwritten(found = statOf(this.file)): boolean {
    if (!this.isWriting || !this.isSameFile(found)) return false;
    // Backup tools and Windows change a file's time and nothing else.
    if (
      found?.size === this.known.size &&
      (found.mtimeNs === this.known.mtimeNs || this.fingerprint?.isAsNoted())
    )
      return false;
    try {
      return this.dataVersion() === this.knownDataVersion;
    } catch {
      return true;
    }
  }

  /** Leaves one ordinary file, which can be read even on a disk that cannot be written. */
  close(): void {
    if (!this.db.open) return;
    clearTimeout(this.checkpointTimer);
    const obstacle = this.obstacle();
    if (this.isOverwritten()) {
      // Closing folds the log into the file, which is no longer the one that the log belongs to.
      if (existsSync(`${this.file}-wal`)) truncateSync(`${this.file}-wal`);
      this.letGo();
      removeSideFiles(this.file);
      return;
    }
    const isWhole = this.isWriting && this.emptyLog();
    if (isWhole && !obstacle) this.attempt("journal_mode = DELETE");
    this.letGo();
    if (isWhole && !this.isOpenOn(this.file)) removeSideFiles(this.file);
    // Reading can make side files as read-only as the file itself, which would later bar writing.
    if (!this.hadLog && !this.isWriting && !isWritable(this.file)) removeSideFiles(this.file);
  }

  private letGo(): void {
    this.db.close();
    this.fingerprint?.close();
    this.fingerprint = undefined;
  }

  private get isWriting(): boolean {
    return this.knownDataVersion !== undefined;
  }

  private isSameFile(found: BigIntStats | undefined): boolean {
    return found?.ino === this.known.ino && found.dev === this.known.dev;
  }

  private noteFile(): void {
    const found = statOf(this.file);
    if (!found || !this.isSameFile(found)) return;
    this.known = found;
    this.fingerprint?.note();
  }

  private checkpoint(): void {
    const [result] = this.attempt<{ busy: number; log: number; checkpointed: number }>(
      "wal_checkpoint(PASSIVE)",
    );
    if (result?.busy === 0 && result.checkpointed === result.log) this.marks = this.marks.slice(-1);
    this.noteFile();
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
