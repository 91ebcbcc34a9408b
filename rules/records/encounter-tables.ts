import { rowsIn } from "./lookup";
import { type Row, type TableName, type Tables, tableNames, tableSchemas } from "./tables";

/** The campaign names an encounter too, but only as the one that is open. */
export type EncounterTable = Exclude<
  { [T in TableName]: Row<T> extends { encounter: string } ? T : never }[TableName],
  "campaign"
>;

/** The tables whose rows lie in an encounter, and so are copied, moved and deleted with it. */
export const encounterTables = tableNames.filter(
  (table): table is EncounterTable => table !== "campaign" && "encounter" in tableSchemas[table].shape,
);

/** Each of these has at most one row for an encounter, under the encounter's own id. */
const KEYED_BY_ENCOUNTER = ["fights", "fog"] as const;

/** All that belongs to an encounter, table by table. */
export function contentsOf(tables: Tables, encounter: string): { table: TableName; rows: readonly Row[] }[] {
  return [
    ...encounterTables.map((table) => ({
      table,
      rows: rowsIn<Row<EncounterTable>>(tables[table], encounter),
    })),
    ...KEYED_BY_ENCOUNTER.map((table) => ({ table, rows: [tables[table].get(encounter) ?? []].flat() })),
  ];
}
