import type { RosterColumn } from "../../engine/forms/roster";

/** A roster column for a number that lies at the top of a sheet. */
export function numberColumn<Key extends string>(
  header: string,
  key: Key,
  bounds: { min: number; max: number },
  aliases: string[],
): RosterColumn<Record<Key, number>> {
  return {
    kind: "integer",
    header,
    aliases,
    ...bounds,
    get: (sheet) => sheet[key],
    set(sheet, value) {
      sheet[key] = value;
    },
  };
}
