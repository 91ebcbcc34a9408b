import { withChecksum } from "./checksum";
import type { Connection } from "./connection";

export interface Tile {
  /** 0 is full size; each level halves it. */
  level: number;
  column: number;
  row: number;
  /** A media type, such as image/webp. */
  type: string;
  bytes: Uint8Array;
}

type StoredTile = { type: string; bytes: Uint8Array<ArrayBuffer> };

/** Tiles are written before the command that names their picture, and outside its transaction. */
export class PictureStore {
  constructor(private readonly connection: Connection) {}

  add(picture: string, tiles: readonly Tile[]): void {
    const insert = "INSERT OR REPLACE INTO tiles VALUES (?, ?, ?, ?, ?, ?, ?)";
    this.connection.write(() => {
      for (const { level, column, row, type, bytes } of tiles)
        this.connection.change(insert, withChecksum(picture, level, column, row, type, bytes));
    });
  }

  tile(picture: string, level: number, column: number, row: number): StoredTile | undefined {
    return this.connection
      .statement<StoredTile>(
        "SELECT type, bytes FROM tiles WHERE picture = ? AND level = ? AND x = ? AND y = ?",
      )
      .get(picture, level, column, row);
  }

  ids(): string[] {
    const rows = this.connection.statement<{ picture: string }>("SELECT DISTINCT picture FROM tiles").all();
    return rows.map((row) => row.picture);
  }

  remove(picture: string): void {
    this.connection.write(() => this.connection.change("DELETE FROM tiles WHERE picture = ?", [picture]));
  }
}
