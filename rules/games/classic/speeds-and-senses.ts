// A sheet holds these as a stat block prints them, and they are read from there.
import { getOrCreate } from "../../basics/get-or-create";
import type { Status } from "../../engine/core/game";
import { GAITS, SENSES } from "../../records/features/passives";
import type { ClassicSheet } from "./sheet";

/** Reads "fly 60 ft", "Flying: 60" and "60 ft fly" alike. */
function feetIn<Name extends string>(text: string, names: readonly Name[]) {
  const found: Partial<Record<Name, number>> = {};
  const pattern = /^\s*\d/.test(text) ? /(?<feet>\d+)(?<words>\D+)/g : /(?<words>\D+)(?<feet>\d+)/g;
  for (const { groups = {} } of text.toLowerCase().replaceAll("flight", "fly").matchAll(pattern)) {
    const name = names.find((each) => groups.words?.replaceAll(" ", "").includes(each));
    if (name) found[name] ??= Math.min(1_000, Number(groups.feet));
  }
  return Object.keys(found).length > 0 ? found : undefined;
}

type Read = Pick<Status, "speeds" | "hovers" | "senses">;

const known = new Map<string, Read>();
const MOST_KEPT = 2_000;

export function speedsAndSensesOf({ otherSpeeds, senses }: ClassicSheet): Read {
  if (known.size > MOST_KEPT) known.clear();
  return getOrCreate(known, `${otherSpeeds}\n${senses}`, () => ({
    speeds: feetIn(otherSpeeds, GAITS),
    hovers: /hover/i.test(otherSpeeds),
    senses: feetIn(senses, SENSES),
  }));
}
