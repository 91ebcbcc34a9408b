// When a quick hero's choices change, its totals follow, and whatever the GM has typed over them stays.
import { type Item, isRecord } from "../../../../engine/forms/form-values";
import type { Profile } from "../../../../records/character";
import { gearLines } from "../../../../records/gear";
import { type ClassicSheet, ownSheet } from "../../sheet";
import { ABILITIES } from "../../terms";
import { type BuiltHero, buildHero } from "./build";
import { HIGHEST_LEVEL } from "./classes";

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
const nameOf = (value: unknown) => (isRecord(value) ? (value.skill ?? value.name) : undefined);
const isNamedList = (list: unknown[]) => list.every((each) => nameOf(each) !== undefined);

/** What is new takes its place in the stock's order. What the GM deleted stays away, and what the GM added stays. */
function mergedByName(was: unknown[], now: unknown[], own: unknown[]): unknown[] {
  const twinIn = (list: unknown[], item: unknown) => list.find((each) => nameOf(each) === nameOf(item));
  const list = own.flatMap((item) => {
    const [before, after] = [twinIn(was, item), twinIn(now, item)];
    if (!before) return [item];
    return after ? [merged(before, after, item)] : [];
  });
  for (const [index, item] of now.entries()) {
    if (twinIn(was, item) || twinIn(own, item)) continue;
    list.splice(list.findIndex((each) => nameOf(each) === nameOf(now[index - 1])) + 1, 0, item);
  }
  return list;
}

/** The hero's own value, changed as the worked-out one has changed. A typed number keeps its difference. */
function merged(was: unknown, now: unknown, own: unknown): unknown {
  if (isSame(was, now)) return own;
  if (isSame(was, own)) return now;
  if (typeof was === "number" && typeof now === "number" && typeof own === "number") return own + now - was;
  if (isRecord(was) && isRecord(now) && isRecord(own)) {
    const keys = Object.keys({ ...own, ...now });
    return Object.fromEntries(keys.map((key) => [key, merged(was[key], now[key], own[key])]));
  }
  if (!(Array.isArray(was) && Array.isArray(now) && Array.isArray(own))) return own;
  if ([was, now, own].every(isNamedList)) return mergedByName(was, now, own);
  return was.length === own.length ? now.map((each, index) => merged(was[index], each, own[index])) : own;
}

/** Lines go by their names, so that arrows which have been shot are still the same line. */
function mergedGear(was: string, now: string, own: string): string {
  const linesOf = (gear: string) =>
    gear
      .split("\n")
      .filter(Boolean)
      .map((text) => ({ name: gearLines(text)[0]?.name ?? "", text }));
  if (was === now) return own;
  return (mergedByName(linesOf(was), linesOf(now), linesOf(own)) as Item[])
    .map(({ text }) => text)
    .join("\n");
}

/** What a quick hero's choices come to, or nothing for a hero with typed totals. */
export function builtFrom({ build, level }: ClassicSheet): BuiltHero | undefined {
  return build && buildHero(build, Math.max(1, Math.min(HIGHEST_LEVEL, level)));
}

export function follow<Some extends Profile>(before: Profile, edited: Some): Some {
  const [old, typed] = [ownSheet(before.sheet), ownSheet(edited.sheet)];
  if (!old.build || !typed.build) return edited;
  // A score and the level are choices too, so what is typed there reaches every total.
  const scores = { ...typed.build.scores };
  for (const each of ABILITIES) {
    if (typed[each] !== old[each]) scores[each] = (old.build.scores[each] ?? 0) + typed[each] - old[each];
  }
  const build = { ...typed.build, scores };
  if (isSame([old.build, old.level], [build, typed.level])) return edited;
  const [was, now] = [builtFrom(old)?.profile, builtFrom({ ...typed, build })?.profile];
  if (!was || !now) return edited;
  const settled = Object.fromEntries(["build", ...ABILITIES].map((key) => [key, now.sheet[key]]));
  const { gear, ...followed } = merged(was, now, edited) as Some;
  const sheet = ownSheet({ ...followed.sheet, ...settled, level: typed.level });
  // The wounds stay as deep as they were, and whoever is down stays down.
  if (sheet.hp) sheet.hp = Math.max(1, sheet.hp + sheet.maxHp - typed.maxHp);
  return { ...edited, ...followed, sheet, gear: mergedGear(was.gear, now.gear, gear) };
}
