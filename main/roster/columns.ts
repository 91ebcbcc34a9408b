import { portraitIcons } from "../../assets/icons";
import type { Game } from "../../rules/engine/game/game";
import type { RosterColumn } from "../../rules/engine/game/roster";
import { SIZE_NAMES } from "../../rules/engine/paper/character-sheet";
import type { Profile } from "../../rules/engine/records/character";

interface TextColumn {
  kind: "text";
  header: string;
  aliases?: string[];
  longest: number;
  get(profile: Profile): string | undefined;
  set(profile: Profile, value: string): void;
}

const LONGEST_HEADER = 60;

export type Column = RosterColumn<Profile> | TextColumn;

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
): TextColumn {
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

const SIZES = { Tiny: 1, Small: 1, Medium: 1, Large: 2, Huge: 3, 1: 1, 2: 2, 3: 3 } as const;

const sizeColumn: Column = {
  kind: "choice",
  header: "Size",
  options: Object.keys(SIZES),
  get: ({ size }) => (size === 1 ? undefined : SIZE_NAMES[size]),
  set(profile, value) {
    profile.size = new Map(Object.entries(SIZES)).get(value) ?? 1;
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
  textColumn("player", "Player", 500),
  textColumn("gear", "Gear", 100_000),
  textColumn("notes", "Player notes", 100_000),
  textColumn("gmNotes", "GM notes", 100_000, ["Notes"]),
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

/** A unit or remark in brackets, as in "Speed (ft)", is no part of a header. */
export function columnHeaded(columns: Column[], cell: string): Column | undefined {
  if (cell === "" || cell.length > LONGEST_HEADER) return undefined;
  const keys = [keyOf(cell), keyOf(cell.replace(/[([].*[)\]]/, ""))];
  return columns.find(({ header, aliases = [] }) =>
    [header, ...aliases].some((name) => keys.includes(keyOf(name))),
  );
}
