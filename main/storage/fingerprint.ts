import { closeSync, openSync, readSync } from "node:fs";
import type Database from "better-sqlite3";

/**
 * Tells a file whose time was merely changed from one that was overwritten, by two pages read behind SQLite's back:
 * the first, and the one of `head`, which every write changes.
 */
export class Fingerprint {
  /** It stays open, because closing any descriptor of a file would release SQLite's locks on it. */
  private readonly descriptor: number;
  private readonly pageSize: number;
  private readonly pages: number[];
  private noted: Buffer;

  constructor(file: string, db: Database.Database) {
    this.pageSize = Number(db.pragma("page_size", { simple: true }));
    this.pages = [
      1,
      Number(db.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'head'").pluck().get()),
    ];
    this.descriptor = openSync(file, "r");
    this.noted = this.read();
  }

  /** Call once SQLite has written to the file. */
  note(): void {
    this.noted = this.read();
  }

  isAsNoted(): boolean {
    return this.noted.equals(this.read());
  }

  /** Call after the database is closed. */
  close(): void {
    closeSync(this.descriptor);
  }

  private read(): Buffer {
    const { descriptor, pageSize, pages } = this;
    const bytes = Buffer.alloc(pages.length * pageSize);
    for (const [index, page] of pages.entries())
      readSync(descriptor, bytes, index * pageSize, pageSize, (page - 1) * pageSize);
    return bytes;
  }
}
