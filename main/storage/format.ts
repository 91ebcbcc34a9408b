import { closeSync, openSync, readSync } from "node:fs";
import type Database from "better-sqlite3";
import { explain, FileRefusal } from "./refusal";

/** "RPST" */
const APPLICATION_ID = 0x52505354;

/** Step N takes a file from format N to N + 1. Released steps never change: add another. */
const MIGRATIONS = [
  `PRAGMA application_id = ${APPLICATION_ID};

   CREATE TABLE records (
     kind TEXT NOT NULL,
     id TEXT NOT NULL,
     body TEXT NOT NULL,
     PRIMARY KEY (kind, id)
   ) STRICT;

   CREATE TABLE journal (
     position INTEGER PRIMARY KEY,
     label TEXT NOT NULL,
     events TEXT NOT NULL,
     changes TEXT NOT NULL
   ) STRICT;

   -- One row: where undo stands in the journal, how often the file has changed, and any open question.
   CREATE TABLE head (cursor INTEGER NOT NULL, revision INTEGER NOT NULL, pending TEXT) STRICT;
   INSERT INTO head VALUES (0, 0, NULL);

   CREATE TABLE tiles (
     picture TEXT NOT NULL,
     level INTEGER NOT NULL,
     x INTEGER NOT NULL,
     y INTEGER NOT NULL,
     type TEXT NOT NULL,
     bytes BLOB NOT NULL,
     PRIMARY KEY (picture, level, x, y)
   ) STRICT;`,
];

export const FORMAT = MIGRATIONS.length;

export function formatOf(db: Database.Database): number {
  return Number(db.pragma("user_version", { simple: true }));
}

/** Call inside a transaction. */
export function migrate(db: Database.Database): void {
  const format = formatOf(db);
  if (format === FORMAT) return;
  for (const step of MIGRATIONS.slice(format)) db.exec(step);
  db.pragma(`user_version = ${FORMAT}`);
}

const HEADER = { length: 100, signature: "SQLite format 3\0", applicationIdAt: 68 };

/** Reads the header by hand, because SQLite may repair or checkpoint a database merely by opening it. */
export function refuseForeignFile(file: string): void {
  const header = Buffer.alloc(HEADER.length);
  try {
    const descriptor = openSync(file, "r");
    try {
      readSync(descriptor, header);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw explain(error, file, "forbidden");
  }
  if (!header.toString("latin1").startsWith(HEADER.signature)) throw new FileRefusal(file, "unreadable");
  if (header.readUInt32BE(HEADER.applicationIdAt) !== APPLICATION_ID) throw new FileRefusal(file, "foreign");
}

/** Reads the whole file. */
export function refuseDamagedPages(db: Database.Database): void {
  if (db.pragma("quick_check(1)", { simple: true }) !== "ok") throw new FileRefusal(db.name, "damaged");
}
