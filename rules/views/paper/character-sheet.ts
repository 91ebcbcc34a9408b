import { capitalised } from "../../basics/words";
import { defenseNow } from "../../engine/combat/defense";
import { badgesOf, statusOf } from "../../engine/core/combatant";
import type { Status } from "../../engine/core/game";
import type { State } from "../../engine/core/state";
import { summaryOf } from "../../engine/features/actions";
import { poolsOf } from "../../engine/features/resources";
import type { Summary } from "../../engine/forms/summary";
import type { Character, Portrait } from "../../records/character";
import { coinsIn } from "../../records/coins";
import { isPartlyByHand } from "../../records/features/nesting";
import { gearLines } from "../../records/gear";
import { sizeWordOf } from "../../records/sizes";
import { type Body, bodyOf } from "./body";
import { featuresIn, type PrintedFeature } from "./features";
import { actionsIn, costOf, optionsIn, type TurnOption } from "./options";
import { nobody, rehearse } from "./rehearsal";

export type Health = Pick<Status, "hp" | "maxHp" | "floor" | "posture">;

/** A line of gear or loot as it was typed, and how many it says there are. */
export interface Belonging {
  text: string;
  count?: number;
}

export interface PrintedSheet {
  name: string;
  player: string;
  size: string;
  portrait?: Portrait;
  /** Missing on a blank sheet. */
  health?: Health;
  conditions: string[];
  experience?: number;
  summary: Omit<Summary, "remarks" | "ploys" | "calledShots">;
  pools: NonNullable<Summary["tallies"]>;
  options: TurnOption[];
  features: PrintedFeature[];
  body?: Body;
  gear: Belonging[];
  loot: Belonging[];
  notes: string;
}

/** On a sheet that has hit dice. */
const TO_WRITE_IN = ["Temporary HP ________", "Inspiration ○"];
const FEWEST_BLANK_ROWS = 3;
const SPARE_PART = { label: "Other", value: 0 };

export function healthOf({ hp, maxHp, floor, posture }: Status): Health {
  return { hp, maxHp, floor, posture };
}

/** What the character's own player may know of its state. */
function conditionsOf(state: State, character: Character): string[] {
  return badgesOf({ character, status: statusOf(state, character) })
    .filter(({ secret }) => !secret)
    .map(({ label, value }) => (value === undefined ? label : `${label} ${value}`));
}

function linesOf(text = ""): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}

const belongingsIn = (text?: string): Belonging[] =>
  linesOf(text).map((line) => ({ text: line, count: coinsIn(line) ? undefined : gearLines(line)[0]?.count }));

/** The page has room for every skill, so it needs no row of the trained ones. */
function withSkillsOnce(summary: PrintedSheet["summary"]): PrintedSheet["summary"] {
  if (!summary.skills) return summary;
  return {
    ...summary,
    tables: summary.tables.map((table) => ({
      ...table,
      rows: table.rows.filter(([name]) => name !== "Skills"),
    })),
  };
}

function slotsOf(state: State, character: Character): PrintedSheet["pools"] {
  return poolsOf(state, character)
    .filter(({ level }) => level)
    .map(({ level, most, left, refill }) => ({
      label: `Level ${level} slots${refill === "short-rest" ? " (short rest)" : ""}`,
      all: most,
      spent: most - left,
    }));
}

export function printedSheetOf(state: State, character: Character): PrintedSheet {
  const { name, player, portrait, experience, darkvision } = character;
  const { remarks: _, ploys, calledShots, ...summary } = state.game.summarise(state, character);
  if (summary.tallies?.length && character.role === "party")
    summary.hpNotes = [...summary.hpNotes, ...TO_WRITE_IN];
  const rehearsal = rehearse(state, character);
  // Paper outlasts any condition.
  const unaffected = { character: { ...character, conditions: [] }, status: statusOf(state, character) };
  return {
    name,
    player,
    size: `${capitalised(sizeWordOf(character))}${darkvision ? `, darkvision ${darkvision} ft` : ""}`,
    portrait,
    health: healthOf(statusOf(state, character)),
    conditions: conditionsOf(state, character),
    experience,
    summary: withSkillsOnce({ ...summary, defense: defenseNow(state, unaffected, summary.defense) }),
    pools: [...(summary.tallies ?? []), ...slotsOf(state, character)],
    options: [...ploys, ...optionsIn(rehearsal)],
    // Slots have their boxes above, and so need no line.
    features: featuresIn(rehearsal, {
      ...character,
      features: character.features.filter(({ slots, activity }) => !slots || activity),
    }),
    body: bodyOf({ tables: summary.tables, calledShots }),
    gear: belongingsIn(character.gear),
    loot: belongingsIn(character.loot),
    notes: character.notes.trim().replace(/\n\s*\n/g, "\n"),
  };
}

const withGaps = (text: string) => text.replace(/\d+/g, "____");

/** The headings of a new character's sheet, with nothing filled in. */
export function blankSheet(state: State): PrintedSheet {
  const character = nobody(state);
  const { subtitle, figures, skills, defense, turn, tables, calledShots } = state.game.summarise(
    state,
    character,
  );
  const summary = {
    subtitle: subtitle && withGaps(subtitle),
    figures: figures.map(({ title, items }) => ({
      title,
      items: items.map(({ label }) => ({ label, value: "" })),
    })),
    defense: { ...defense, parts: [...defense.parts, SPARE_PART, SPARE_PART] },
    skills,
    hpMarks: [],
    hpNotes: [],
    turn: withGaps(turn),
    tables: tables.map((table) => ({
      ...table,
      rows: [],
      blankRows: Math.max(table.blankRows, FEWEST_BLANK_ROWS),
    })),
  };
  const options = actionsIn(rehearse(state, character))
    .filter(({ feature }) => !feature || !isPartlyByHand(feature))
    .map((action) => ({
      name: action.title,
      icon: action.icon,
      cost: costOf(action),
      effect: summaryOf(state, action),
    }));
  const nothing = { conditions: [], pools: [], features: [], gear: [], loot: [], notes: "" };
  return {
    name: "",
    player: "",
    size: "",
    ...nothing,
    summary,
    options,
    body: bodyOf({ tables, calledShots }),
  };
}
