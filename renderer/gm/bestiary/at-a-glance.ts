import { getOrCreate } from "../../../rules/basics/get-or-create";
import { statusOf } from "../../../rules/engine/core/combatant";
import type { State } from "../../../rules/engine/core/state";
import type { Character, Profile } from "../../../rules/records/character";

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

function workOut(state: State, profile: Profile): Glance {
  const foe: Character = { ...profile, id: "foe", role: "bestiary", side: "foes", conditions: [] };
  const { maxHp, flies, range } = statusOf(state, foe);
  const { subtitle, defense, tables } = state.game.summarise(state, foe);
  const [weapons, ...others] = tables;
  const [weapon] = weapons?.rows ?? [];
  const traits = others.flatMap(({ rows }) => rows.map(([name = ""]) => name));
  const dangers = [
    weapon && `${weapon[0]} ${weapon[weapons?.columns.indexOf("Damage") ?? 0] ?? ""}`,
    ...profile.features.map(({ name }) => name),
    flies && "Flies",
    range > 0 && `Range ${range} ft`,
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
