import { getOrCreate } from "../../../rules/basics/get-or-create";
import { statusOf } from "../../../rules/engine/core/combatant";
import type { State } from "../../../rules/engine/core/state";
import type { Character, Profile } from "../../../rules/records/character";
import type { Feature } from "../../../rules/records/features/feature";
import { everyStepIn } from "../../../rules/records/features/nesting";

/** What a GM picks a foe by. */
export interface Glance {
  /** "Level 3 · 45 HP · AC 18". */
  figures: string;
  /** "Web · Fangs 1d8+3 piercing + 1d6 poison". */
  dangers: string;
}

const MOST_DANGERS = 4;

/** Rows of the sheet's tables that tell nothing of a fight. */
const HARMLESS = ["Skills", "Senses", "Languages", "Other speeds"];

/** A cell of the table of weapons that gives range bands, or a range and no reach. */
const SHOOTS = /^(\d+(\/\d+)+|range \d+) ft$/;

/** What it can do to a foe comes before what it merely has, and of that what it can do only now and then. */
function dangerOf(feature: Feature): number {
  const { activity, passives, triggers, level, uses } = feature;
  if (everyStepIn(feature).some(({ kind }) => kind === "damage")) return 3 + (uses ? 1 : 0) + (level ?? 0);
  if (activity) return ["self", "ally"].includes(activity.aim) ? 1 : 2;
  return (passives ?? triggers) ? 1 : 0;
}

function workOut(state: State, profile: Profile): Glance {
  const foe: Character = { ...profile, id: "foe", role: "bestiary", side: "foes", conditions: [] };
  const { maxHp, flies } = statusOf(state, foe);
  const { subtitle, defense, tables } = state.game.summarise(state, foe);
  const [weapons, ...others] = tables;
  const { rows = [], columns = [] } = weapons ?? {};
  const withDamage = (row?: string[]) => row && `${row[0]} ${row[columns.indexOf("Damage")] ?? ""}`;
  // "Called shot: arm" and "Called shot: gut" are one danger.
  const traits = others.flatMap((table) => table.rows.map(([name = ""]) => name.replace(/:.*/, "")));
  const dangers = [
    withDamage(rows[0]),
    withDamage(rows.find((row) => row.some((cell) => SHOOTS.test(cell)) && !row[0]?.endsWith(", thrown"))),
    ...profile.features.toSorted((a, b) => dangerOf(b) - dangerOf(a)).map(({ name }) => name),
    flies && "Flies",
    ...traits.filter((name) => !HARMLESS.includes(name)),
  ];
  return {
    figures: [subtitle, `${maxHp} HP`, `${defense.label} ${defense.total}`].filter(Boolean).join(" · "),
    dangers: [...new Set(dangers.filter(Boolean))].slice(0, MOST_DANGERS).join(" · "),
  };
}

const known = new WeakMap<State["campaign"], WeakMap<Profile, Glance>>();

export function atAGlance(state: State, profile: Profile): Glance {
  const underTheseRules = getOrCreate(known, state.campaign, () => new WeakMap<Profile, Glance>());
  return getOrCreate(underTheseRules, profile, () => workOut(state, profile));
}
