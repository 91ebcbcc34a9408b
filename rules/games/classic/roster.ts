import { capitalised } from "../../basics/words";
import type { RosterColumn } from "../../engine/forms/roster";
import { numberColumn } from "../../supplements/martial-realism/columns";
import { BOUNDS } from "../../supplements/martial-realism/sheet";
import { attackLineOf, isAttackLine, readAttackLine } from "./attack-line";
import { CLASSIC_BOUNDS, type ClassicSheet } from "./sheet";
import { ABILITIES } from "./terms";

function textColumn(
  header: string,
  key: "kind" | "challenge",
  aliases: string[],
): RosterColumn<ClassicSheet> {
  return {
    kind: "text",
    header,
    aliases,
    longest: 500,
    get: (sheet) => sheet[key] || undefined,
    set(sheet, value) {
      sheet[key] = value;
    },
  };
}

export const rosterColumns: RosterColumn<ClassicSheet>[] = [
  numberColumn("Level", "level", CLASSIC_BOUNDS.level, ["Lvl"]),
  textColumn("Kind", "kind", ["Class", "Type"]),
  textColumn("Challenge", "challenge", ["CR", "Challenge rating"]),
  numberColumn("AC", "ac", BOUNDS.defense, ["Armor Class", "Armour Class"]),
  numberColumn("HP", "maxHp", BOUNDS.maxHp, ["Max HP", "Hit points"]),
  numberColumn("Speed", "speed", BOUNDS.feet, ["Move", "Movement"]),
  ...ABILITIES.map((ability) =>
    numberColumn(capitalised(ability), ability, CLASSIC_BOUNDS.score, [capitalised(ability.slice(0, 3))]),
  ),
  {
    kind: "text",
    header: "Attacks",
    aliases: ["Attack", "Weapons"],
    longest: 50_000,
    reads: isAttackLine,
    get: ({ weapons }) => attackLineOf(weapons) || undefined,
    set(sheet, line) {
      if (line) sheet.weapons = readAttackLine(line, sheet.weapons);
    },
  },
  numberColumn("Attacks per action", "multiattack", CLASSIC_BOUNDS.attacks, ["Multiattack"]),
  numberColumn("Morale", "morale", CLASSIC_BOUNDS.morale, ["ML"]),
];
