import { portraitIcons } from "../../rules/basics/icons";
import { capitalised } from "../../rules/basics/words";
import type { Game } from "../../rules/engine/core/game";
import type { RosterColumn } from "../../rules/engine/forms/roster";
import type { Profile } from "../../rules/records/character";
import { SIZE_WORDS, sizeNamed, sizeWordOf } from "../../rules/records/sizes";

const LONGEST_HEADER = 60;
export const LONGEST_NOTES = 100_000;

export type Column = RosterColumn<Profile>;

/** What a header or a choice comes to once case, accents, spaces and punctuation are set aside. */
export function keyOf(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("armour", "armor")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

function textColumn(
  key: "name" | "player" | "gear" | "notes" | "gmNotes",
  header: string,
  longest: number,
  aliases: string[] = [],
): Column {
  return {
    kind: "text",
    header,
    aliases,
    longest,
    get: (profile) => profile[key] || undefined,
    set(profile, value) {
      profile[key] = value;
    },
  };
}

export const nameColumn = textColumn("name", "Name", 500, ["Character name", "Foe name", "Monster name"]);

/** What heads the names in a list that has no Name column. */
const KINDS_OF_NAME =
  /^(monster|creature|character|char|foe|enemy|enemies|n?pc|hero|heroes|(party)?member|adventurer|combatant|name)s?(name)?$/;
/** "Villain name" or "Name of beast", for want of one of those. */
const OTHER_NAME = /^(?:[\p{L}'’]+[ _/]){1,3}(?<!by )name$|^name of |^player$/iu;

const SIZES_BY_CELLS: Record<string, string> = { 1: "medium", 2: "large", 3: "huge", 4: "gargantuan" };

const sizeColumn: Column = {
  kind: "choice",
  header: "Size",
  options: [...SIZE_WORDS.map(capitalised), ...Object.keys(SIZES_BY_CELLS)],
  get: (profile) => (sizeWordOf(profile) === "medium" ? undefined : capitalised(sizeWordOf(profile))),
  set(profile, value) {
    delete profile.small;
    Object.assign(profile, sizeNamed(SIZES_BY_CELLS[value] ?? value));
  },
};

const iconColumn: Column = {
  kind: "choice",
  header: "Icon",
  options: portraitIcons.map(({ label }) => label),
  get: ({ portrait }) =>
    portraitIcons.find(({ name }) => "icon" in portrait && name === portrait.icon)?.label,
  set(profile, value) {
    const icon = portraitIcons.find(({ label }) => label === value);
    if (icon) profile.portrait = { icon: icon.name };
  },
};

/** What any game's roster may have besides. A plain "Notes" is taken as the GM's, which is the safe reading. */
export const profileColumns: Column[] = [
  sizeColumn,
  iconColumn,
  textColumn("player", "Player", 500, ["Player name"]),
  textColumn("gear", "Gear", LONGEST_NOTES),
  textColumn("notes", "Player notes", LONGEST_NOTES),
  textColumn("gmNotes", "GM notes", LONGEST_NOTES, ["Notes"]),
];

/** The game's own columns, made to work on a whole profile. */
export function sheetColumns(game: Game): Column[] {
  return game.rosterColumns.map(
    (column) =>
      ({
        ...column,
        get: ({ sheet }: Profile) => column.get(sheet),
        set: ({ sheet }: Profile, value: never) => column.set(sheet, value),
      }) as Column,
  );
}

export function columnsOf(game: Game): Column[] {
  return [nameColumn, ...sheetColumns(game), ...profileColumns];
}

const answersTo = ({ header, aliases = [] }: Column, cell: string) =>
  [header, ...aliases].some((name) => keyOf(name) === keyOf(cell));

/** Sets aside a remark, as in "Speed (ft)" or "Str score". */
function columnLooselyHeaded(columns: Column[], cell: string): Column | undefined {
  const bare = cell.replace(/[([].*[)\]]|[ _](score|mod|modifier)$/i, "");
  return KINDS_OF_NAME.test(keyOf(bare)) ? nameColumn : columns.find((column) => answersTo(column, bare));
}

export function columnHeaded(columns: Column[], cell: string): Column | undefined {
  if (cell === "" || cell.length > LONGEST_HEADER) return undefined;
  return columns.find((column) => answersTo(column, cell)) ?? columnLooselyHeaded(columns, cell);
}

/** Which of a row's cells would head the names, or -1. */
export function placeOfNames(cells: string[]): number {
  const short = cells.map((cell) => (cell.length > LONGEST_HEADER ? "" : cell));
  const places = [
    short.findIndex((cell) => cell && answersTo(nameColumn, cell)),
    short.findIndex((cell) => columnHeaded([nameColumn], cell)),
    short.findIndex((cell) => OTHER_NAME.test(cell) && !/^player/i.test(cell)),
    short.findIndex((cell) => OTHER_NAME.test(cell)),
  ];
  return places.find((place) => place >= 0) ?? -1;
}

/** Where each column is among the headers, in the order in which the game wants them set. */
export function placesOf(columns: Column[], headers: string[], row: number): Map<Column, number> {
  const nameAt = placeOfNames(headers);
  const byColumn = Map.groupBy(headers.entries(), ([place, cell]) =>
    place === nameAt ? nameColumn : columnHeaded(columns, cell),
  );
  const places = new Map<Column, number>();
  for (const column of columns) {
    const loose = byColumn.get(column) ?? [];
    const exact = loose.filter(([, cell]) => answersTo(column, cell));
    if (exact.length > 1) throw new Error(`Row ${row} has two columns for ${column.header}. Remove one.`);
    const [place] = exact[0] ?? loose[0] ?? [];
    if (place !== undefined) places.set(column, place);
  }
  return places;
}
