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
import { clearingSchema, fogSchema } from "./fog";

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
  fights: fightSchema,
  fog: fogSchema,
  clearings: clearingSchema,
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

export function emptyTables(): Tables {
  return Object.fromEntries(tableNames.map((name) => [name, new Map()])) as Record<
    TableName,
    Map<string, never>
  >;
}

export function applyChanges<T extends Tables>(tables: T, changes: readonly Change[]): T {
  const copies: Partial<Record<TableName, Map<string, Row>>> = {};
  for (const { table, id, after } of changes) {
    const copy = copies[table] ?? new Map<string, Row>(tables[table]);
    copies[table] = copy;
    if (after) copy.set(id, after);
    else copy.delete(id);
  }
  return { ...tables, ...copies };
}

export function reverseChanges(changes: readonly Change[]): Change[] {
  return changes.map(({ table, id, before, after }) => ({ table, id, before: after, after: before }));
}

/** Every row, as the changes that would make these tables from empty ones. */
export function allRows(tables: Tables): Change[] {
  return tableNames.flatMap((table) => [...tables[table]].map(([id, after]) => ({ table, id, after })));
}
