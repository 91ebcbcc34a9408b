import type { z } from "zod";
import { campaignSchema, countersSchema, editionSchema } from "./campaign";
import { characterSchema } from "./character";
import {
  barrierSchema,
  encounterSchema,
  patchSchema,
  propSchema,
  strokeSchema,
  tokenSchema,
} from "./encounter";
import { fightSchema } from "./fight";
import { fogSchema, knownGroundSchema } from "./fog";
import { handoutSchema } from "./handout";
import { itemSchema } from "./item";
import { lightSchema } from "./light";
import { pinSchema } from "./pin";
import { zoneSchema } from "./zone";

export const tableSchemas = {
  campaign: campaignSchema,
  counters: countersSchema,
  editions: editionSchema,
  characters: characterSchema,
  encounters: encounterSchema,
  tokens: tokenSchema,
  barriers: barrierSchema,
  patches: patchSchema,
  props: propSchema,
  strokes: strokeSchema,
  lights: lightSchema,
  pins: pinSchema,
  zones: zoneSchema,
  items: itemSchema,
  handouts: handoutSchema,
  fights: fightSchema,
  fog: fogSchema,
  knownGround: knownGroundSchema,
};

export type TableName = keyof typeof tableSchemas;
export type Row<T extends TableName = TableName> = z.infer<(typeof tableSchemas)[T]>;

/** Tables and rows are never changed in place, so their identity is a safe key for caches. */
export type Tables = { readonly [T in TableName]: ReadonlyMap<string, Row<T>> };

export const tableNames = Object.keys(tableSchemas) as TableName[];

/** One row before and after a command. The same list serves the file, undo, redo and the GM's window. */
export interface Change {
  table: TableName;
  id: string;
  before?: Row;
  after?: Row;
}

export function tableOf<T extends { id: string }>(...rows: T[]): Map<string, T> {
  return new Map(rows.map((row) => [row.id, row]));
}

export function emptyTables(): Tables {
  return Object.fromEntries(tableNames.map((name) => [name, new Map()])) as Record<
    TableName,
    Map<string, never>
  >;
}

/** A third quicker than `new Map(rows)`, and a simulated fight copies hundreds of tables. */
function copyOf(rows: ReadonlyMap<string, Row>): Map<string, Row> {
  const copy = new Map<string, Row>();
  for (const [id, row] of rows) copy.set(id, row);
  return copy;
}

export function applyChanges<T extends Tables>(tables: T, changes: readonly Change[]): T {
  if (changes.length === 0) return tables;
  const changed: Record<TableName, ReadonlyMap<string, Row>> = { ...tables };
  for (const { table, id, after } of changes) {
    if (changed[table] === tables[table]) changed[table] = copyOf(tables[table]);
    const rows = changed[table] as Map<string, Row>;
    if (after) rows.set(id, after);
    else rows.delete(id);
  }
  return changed as T;
}

export function reverseChanges(changes: readonly Change[]): Change[] {
  return changes.map(({ table, id, before, after }) => ({ table, id, before: after, after: before }));
}

/** Every row, as the changes that would make these tables from empty ones. */
export function allRows(tables: Tables): Change[] {
  return tableNames.flatMap((table) => [...tables[table]].map(([id, after]) => ({ table, id, after })));
}
