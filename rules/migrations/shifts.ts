// `fights.shifts` holds parts of rows. A migration knows only whole rows, so the parts are put into one and taken out again.
import { dequal } from "dequal";
import { isJson, type Json, listIn, objectIn } from "./json";
import type { StoredCampaign } from "./migration";

const WHOLE = "";
const SHEET = "sheet/";
const CONDITION = "condition/";

type Parts = Map<string, unknown>;

function partsOf({ sheet, conditions, ...fields }: Json): Parts {
  const keyOf = ({ id, variant = "", about = "" }: Json) => `${CONDITION}${id}/${variant}/${about}`;
  return new Map<string, unknown>([
    ...Object.entries(fields),
    ...Object.entries(objectIn(sheet)).map(([key, value]) => [SHEET + key, value] as const),
    ...listIn(conditions).map((condition) => [keyOf(condition), condition] as const),
  ]);
}

function rowFrom(table: string, parts: Parts): Json {
  const row: Json = {};
  const sheet: Json = {};
  const conditions: unknown[] = [];
  for (const [key, value] of parts) {
    if (value === undefined) continue;
    if (key.startsWith(SHEET)) sheet[key.slice(SHEET.length)] = value;
    else if (key.startsWith(CONDITION)) conditions.push(value);
    else row[key] = value;
  }
  return table === "characters" ? { ...row, sheet, conditions } : row;
}

export function migrateShifts(
  shifts: Json[],
  campaign: StoredCampaign,
  change: (table: string, row: Json) => Json,
): Json[] {
  /** `group` is what one combatant changed in one row. */
  function migrateGroup(group: Json[]): Json[] {
    const [first = {}] = group;
    const table = String(first.table);
    if (first.key === WHOLE) {
      const whole = (row: unknown) => (isJson(row) ? change(table, row) : undefined);
      return [{ ...first, before: whole(first.before), after: whole(first.after) }];
    }
    const row = campaign.row(table, String(first.id));
    // What was changed in a row that has since gone no longer counts for anything.
    if (!row) return [];
    const partsAt = (side: "before" | "after") => {
      const shifted = group.map((shift) => [String(shift.key), shift[side]] as const);
      return partsOf(change(table, rowFrom(table, new Map([...partsOf(row), ...shifted]))));
    };
    const [before, after] = [partsAt("before"), partsAt("after")];
    const keys = new Set([...group.map(({ key }) => String(key)), ...before.keys(), ...after.keys()]);
    return [...keys]
      .filter((key) => !dequal(before.get(key), after.get(key)))
      .map((key) => ({ ...first, key, before: before.get(key), after: after.get(key) }));
  }
  const groups = Map.groupBy(shifts, ({ by, table, id }) => JSON.stringify([by, table, id]));
  return [...groups.values()].flatMap(migrateGroup);
}
