// Migrations read stored JSON without schemas, because today's schemas describe only today's format.

export type Json = Record<string, unknown>;

export function isJson(value: unknown): value is Json {
  return value instanceof Object && !Array.isArray(value);
}

/** The object in a field. A missing one reads as empty. */
export function objectIn(value: unknown): Json {
  return isJson(value) ? value : {};
}

/** The objects in a list. A missing list reads as empty. */
export function listIn(value: unknown): Json[] {
  return Array.isArray(value) ? value.filter(isJson) : [];
}

/** Changes the object in a field, or each object if it is a list. A missing field stays missing. */
export function mapField(holder: Json, field: string, change: (value: Json) => Json): Json {
  const value = holder[field];
  if (Array.isArray(value)) return { ...holder, [field]: listIn(value).map(change) };
  return isJson(value) ? { ...holder, [field]: change(value) } : holder;
}
