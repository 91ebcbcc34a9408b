// Old formats are known here and nowhere else. A migration imports no live schema or rule, and never changes once released.
import { format3 } from "./format-3";
import type { Json } from "./json";
import type { Migration } from "./migration";

/** By the format that they lead to. Format 2 changed only the file's tables, so its rows may be of format 1. */
const MIGRATIONS: Record<number, Migration[]> = { 3: format3 };

export const FORMAT = 3;

/** All that lies between a format and today's, in order. */
export function migrationsFrom(format: number, game: string): Migration[] {
  return Object.entries(MIGRATIONS)
    .flatMap(([to, migrations]) => (Number(to) > format ? migrations : []))
    .filter((migration) => (migration.game ?? game) === game);
}

/** Brings up to date a character or profile that was stored outside a campaign. The result is still to be parsed. */
export function migrateCharacter(character: Json, game: string, format: number): Json {
  return migrationsFrom(format, game).reduce(
    (older, migration) => migration.character?.(older, game) ?? older,
    character,
  );
}
