/** A token or a character as the parts that can change apart from each other, by key. Any other row is one part. */
import { dequal } from "dequal";
import type { Character } from "../../records/character";
import type { Condition } from "../../records/condition";
import type { Row } from "../../records/tables";

type Fields = Record<string, unknown>;

const WHOLE = "";
const SHEET = "sheet/";
const CONDITION = "condition/";

export const isInParts = (table: string) => table === "characters" || table === "tokens";

export const isConditionKey = (key: string) => key.startsWith(CONDITION);

const keyOf = ({ id, variant = "", about = "" }: Condition) => `${CONDITION}${id}/${variant}/${about}`;

export function partOf(row: Row | undefined, key: string): unknown {
  if (key === WHOLE || !row) return row;
  if (key.startsWith(SHEET)) return (row as Character).sheet[key.slice(SHEET.length)];
  if (isConditionKey(key)) return (row as Character).conditions.find((each) => keyOf(each) === key);
  return (row as Fields)[key];
}

function withField(fields: Fields, key: string, value: unknown): Fields {
  const changed = { ...fields };
  if (value === undefined) delete changed[key];
  else changed[key] = value;
  return changed;
}

function withCondition(conditions: Condition[], key: string, condition?: Condition): Condition[] {
  const index = conditions.findIndex((each) => keyOf(each) === key);
  return conditions.toSpliced(index < 0 ? conditions.length : index, 1, ...(condition ? [condition] : []));
}

/** The same row, if that part has this value already. */
export function withPart(row: Row | undefined, key: string, value: unknown): Row | undefined {
  if (dequal(partOf(row, key), value)) return row;
  if (key === WHOLE) return value as Row | undefined;
  if (!row) return undefined;
  const character = row as Character;
  if (key.startsWith(SHEET))
    return { ...character, sheet: withField(character.sheet, key.slice(SHEET.length), value) };
  if (isConditionKey(key))
    return { ...character, conditions: withCondition(character.conditions, key, value as Condition) };
  return withField(row, key, value) as Row;
}

function unlikeFields(was: Fields, is: Fields): string[] {
  if (was === is) return [];
  const removed = Object.keys(was).filter((key) => !(key in is));
  return [...Object.keys(is).filter((key) => was[key] !== is[key]), ...removed];
}

function keysWithin(was: Character, is: Character, field: string): string[] {
  if (field === "sheet") return unlikeFields(was.sheet, is.sheet).map((key) => SHEET + key);
  if (field === "conditions") return [...new Set([...was.conditions, ...is.conditions].map(keyOf))];
  return [field];
}

/** The keys of the parts in which two versions of a row differ. */
export function changedParts(table: string, was: Row | undefined, is: Row | undefined): string[] {
  const keys =
    isInParts(table) && was && is
      ? unlikeFields(was, is).flatMap((field) => keysWithin(was as Character, is as Character, field))
      : [WHOLE];
  return keys.filter((key) => !dequal(partOf(was, key), partOf(is, key)));
}
