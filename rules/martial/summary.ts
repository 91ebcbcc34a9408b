import { totalOf } from "../engine/actions/modifiers";
import type { Summary } from "../engine/game/paper";
import { signed } from "../engine/play/dice";
import type { Character } from "../engine/records/character";
import type { State } from "../engine/records/state";
import { capitalised } from "../engine/words";
import { describeDamage } from "./damage";
import { defenseOf } from "./defense";
import { isMelee, meansOf } from "./means";
import { martialRules } from "./rule";
import { type MartialSheet, STATS, sheetOf } from "./sheet";

function attackTable(state: State, sheet: MartialSheet): Summary["tables"][number] {
  const columns = martialRules(state).flatMap((rule) => rule.column ?? []);
  const carried = meansOf(state, sheet).filter(({ weapon, kind }) => weapon || kind === "unarmed");
  return {
    title: "Weapons",
    columns: ["Weapon", "To hit", "Damage", "Reach", ...columns.map(({ header }) => header)],
    rows: carried.map((means) => [
      means.name,
      signed(sheet[means.stat] + means.attackBonus),
      describeDamage(means.damage),
      isMelee(means) ? `${means.reach} ft` : "Ranged",
      ...columns.map(({ cell }) => cell(means)),
    ]),
    blankRows: 2,
  };
}

export function summarise(state: State, character: Character): Summary {
  const sheet = sheetOf({ character });
  const defense = defenseOf(state, sheet);
  const additions = martialRules(state).flatMap((rule) => rule.paper?.(state, sheet) ?? []);
  const stats = STATS.map((stat) => ({ label: capitalised(stat), value: signed(sheet[stat]) }));
  return {
    figures: [
      { title: "Stats", items: stats },
      { title: "Movement", items: [{ label: "Speed", value: `${sheet.speed} ft` }] },
    ],
    defense: {
      label: "Defense",
      total: totalOf(defense),
      parts: defense.map(({ label, value }) => ({ label, value })),
    },
    hpMarks: additions.flatMap(({ hpMarks = [] }) => hpMarks),
    hpNotes: additions.flatMap(({ hpNotes = [] }) => hpNotes),
    tables: [attackTable(state, sheet), ...additions.flatMap(({ tables = [] }) => tables)],
    remarks: additions.flatMap(({ remarks = [] }) => remarks),
  };
}
