import { badgesOf, statusOf } from "../fight/combatant";
import type { Status } from "../game/game";
import type { Summary } from "../game/paper";
import { type Character, type Portrait, profile } from "../records/character";
import type { State } from "../records/state";

export type Health = Pick<Status, "hp" | "maxHp" | "floor">;

export interface PrintedSheet {
  name: string;
  player: string;
  size: string;
  portrait?: Portrait;
  /** Missing on a blank sheet. */
  health?: Health;
  conditions: string[];
  summary: Omit<Summary, "remarks">;
  gear: string;
  notes: string;
}

export const SIZE_NAMES = { 1: "Medium", 2: "Large", 3: "Huge" } as const;

const FEWEST_BLANK_ROWS = 3;
const SPARE_PART = { label: "Other", value: 0 };

export function healthOf({ hp, maxHp, floor }: Status): Health {
  return { hp, maxHp, floor };
}

/** What the character's own player may know of its state. */
function conditionsOf(state: State, character: Character): string[] {
  return badgesOf({ character, status: statusOf(state, character) })
    .filter(({ secret }) => !secret)
    .map(({ label, value }) => (value === undefined ? label : `${label} ${value}`));
}

export function sheetOf(state: State, character: Character): PrintedSheet {
  const { name, player, portrait, gear, notes } = character;
  const { remarks: _, ...summary } = state.game.summarise(state, character);
  const health = healthOf(statusOf(state, character));
  const conditions = conditionsOf(state, character);
  return {
    name,
    player,
    size: SIZE_NAMES[character.size],
    portrait,
    health,
    conditions,
    summary,
    gear,
    notes,
  };
}

/** The headings of a new character's sheet, with nothing filled in. */
export function blankSheet(state: State): PrintedSheet {
  const nobody = profile({ name: "", sheet: state.game.blankSheet() });
  const { subtitle, figures, defense, tables } = state.game.summarise(state, {
    ...nobody,
    id: "blank",
    role: "party",
    side: "party",
    conditions: [],
  });
  const summary = {
    subtitle: subtitle?.replace(/\d+/g, "____"),
    figures: figures.map(({ title, items }) => ({
      title,
      items: items.map(({ label }) => ({ label, value: "" })),
    })),
    defense: { ...defense, parts: [...defense.parts, SPARE_PART, SPARE_PART] },
    hpMarks: [],
    hpNotes: [],
    tables: tables.map((table) => ({
      ...table,
      rows: [],
      blankRows: Math.max(table.blankRows, FEWEST_BLANK_ROWS),
    })),
  };
  return { name: "", player: "", size: "", conditions: [], summary, gear: "", notes: "" };
}
