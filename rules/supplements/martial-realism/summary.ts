import { totalOf } from "../../engine/core/modifiers";
import type { State } from "../../engine/core/state";
import { signed } from "../../engine/dice/dice";
import type { Summary } from "../../engine/forms/summary";
import { bonusOnSheet } from "../../engine/passives/modifiers";
import type { Character } from "../../records/character";
import { attackModesOf, isMelee } from "./attack-modes";
import { baseOf } from "./base";
import { describeDamage } from "./damage";
import { martialRules } from "./rule";
import { sheetOf } from "./sheet";

function attackTable(state: State, character: Character): Summary["tables"][number] {
  const sheet = sheetOf({ character });
  const byFeatures = bonusOnSheet(state, character, "attack");
  const columns = martialRules(state, "column").flatMap((rule) => rule.column);
  const listsFists = sheet.weapons.some(({ name }) => /^unarmed/i.test(name));
  const carried = attackModesOf(state, sheet).filter(
    ({ weapon, kind }) => weapon || (kind === "unarmed" && !listsFists),
  );
  return {
    title: "Weapons",
    columns: ["Weapon", "To hit", "Damage", "Up to", ...columns.map(({ header }) => header)],
    rows: carried.map((mode) => [
      mode.name,
      signed(totalOf(baseOf(state).toHit(sheet, mode)) + byFeatures),
      describeDamage(mode.damage),
      `${isMelee(mode) ? mode.reach : mode.bands.at(-1)} ft`,
      ...columns.map(({ cell }) => cell(mode)),
    ]),
    blankRows: 2,
  };
}

/** What is printed on any base, round the base's own figures. */
export function summaryWith(state: State, character: Character, figures: Summary["figures"]): Summary {
  const base = baseOf(state);
  const sheet = sheetOf({ character });
  const defense = base.defense(state, sheet);
  const additions = martialRules(state, "paper").flatMap((rule) => rule.paper(state, sheet, { character }));
  return {
    figures,
    defense: {
      label: base.defenseName,
      total: totalOf(defense),
      parts: defense.map(({ label, value }) => ({ label, value })),
    },
    hpMarks: additions.flatMap(({ hpMarks = [] }) => hpMarks),
    hpNotes: additions.flatMap(({ hpNotes = [] }) => hpNotes),
    turn: additions.findLast(({ turn }) => turn)?.turn ?? "",
    ploys: additions.flatMap(({ ploys = [] }) => ploys),
    calledShots: additions.find(({ calledShots }) => calledShots)?.calledShots,
    tables: [attackTable(state, character), ...additions.flatMap(({ tables = [] }) => tables)],
    remarks: additions.flatMap(({ remarks = [] }) => remarks),
  };
}
