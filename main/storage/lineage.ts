// Every write leaves a random mark in `head.marks`, after those of the writes since the last checkpoint.
// The last mark tells one version of a campaign from another, and the list tells which file a log belongs to.
import { randomBytes } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import Database from "better-sqlite3";
import { inMemory, usesLog } from "./format";

export function newMark(): string {
  return randomBytes(6).toString("base64");
}

/** Oldest first. Format 1 has none, and its count of writes stands in. */
export function marksOf(db: Database.Database): string[] {
  const head = db.prepare<[], { revision: number; marks?: string }>("SELECT * FROM head").get();
  return String(head?.marks ?? head?.revision).split(" ");
}

/** The mark in the file itself, whatever a log beside it says. None if it cannot be read so. */
export function markWithoutLog(file: string): string | undefined {
  return readFrom(() => inMemory(readFileSync(file)), marksOf)?.at(-1);
}

/** What stays the same through a campaign's life, and in its backups. Before format 3 its last mark stands in. */
export function identityOf(file: string): string | undefined {
  const identity = (db: Database.Database) =>
    db.prepare<[], { identity?: string }>("SELECT * FROM head").get()?.identity ?? marksOf(db).at(-1);
  return readFrom(() => inMemory(readFileSync(file)), identity);
}

export function hasLog(file: string): boolean {
  return (statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0) > 0;
}

/** Whether the log beside a file was left by another file of that name. SQLite would play it in all the same. */
export function hasForeignLog(file: string): boolean {
  if (!hasLog(file)) return false;
  if (!usesLog(file)) return true;
  const own = markWithoutLog(file);
  // A crash in mid-checkpoint leaves a file that is whole only with its log.
  if (own === undefined) return false;
  const logged = readFrom(() => new Database(file, { readonly: true }), marksOf);
  // Format 1 can tell only that the log does not lie in the file's past.
  return !logged?.includes(own) && !(Number(logged?.[0]) > Number(own));
}

function readFrom<Result>(
  connect: () => Database.Database,
  read: (db: Database.Database) => Result,
): Result | undefined {
  let db: Database.Database | undefined;
  try {
    db = connect();
    return read(db);
  } catch {
    return undefined;
  } finally {
    db?.close();
  }
}
