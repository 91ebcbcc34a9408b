import type { PlayerView } from "./player-view";

/** In a list, a number stands for the item that was at that index before. */
type Patched<Part> = Part extends readonly (infer Item)[] ? (Item | number)[] : Part;

/** The parts of a view that differ from the one before. */
export type ViewPatch = { [Name in keyof PlayerView]?: Patched<PlayerView[Name]> };

const texts = new WeakMap<object, string>();

function textOf(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const text = texts.get(value) ?? JSON.stringify(value);
  texts.set(value, text);
  return text;
}

/** By content, since a secret change may make a new object of something that looks the same. */
export function looksSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!Array.isArray(a) || !Array.isArray(b)) return textOf(a) === textOf(b);
  return (
    a.length === b.length && a.every((item, index) => item === b[index] || textOf(item) === textOf(b[index]))
  );
}

function patchPart(before: unknown, after: unknown): unknown {
  if (!Array.isArray(before) || !Array.isArray(after)) return after;
  const indexes = new Map(before.map((item, index) => [textOf(item), index]));
  return after.map((item) => indexes.get(textOf(item)) ?? item);
}

/** Undefined if nothing differs. It depends only on what the two views hold. */
export function patchBetween(before: PlayerView | undefined, after: PlayerView): ViewPatch | undefined {
  const names = Object.keys(after) as (keyof PlayerView)[];
  const changed = names.filter((name) => !before || !looksSame(before[name], after[name]));
  if (changed.length === 0) return undefined;
  return Object.fromEntries(changed.map((name) => [name, patchPart(before?.[name], after[name])]));
}

/** Whatever has not changed stays the same object. The first patch holds every part. */
export function applyPatch(before: PlayerView | undefined, patch: ViewPatch): PlayerView {
  const parts = Object.entries(patch).map(([name, part]) => {
    const old = before?.[name as keyof PlayerView];
    if (!Array.isArray(part) || !Array.isArray(old)) return [name, part];
    return [name, part.map((item) => (typeof item === "number" ? old[item] : item))];
  });
  return { ...before, ...Object.fromEntries(parts) } as PlayerView;
}
