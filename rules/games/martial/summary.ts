import { capitalised } from "../../basics/words";
import type { State } from "../../engine/core/state";
import { signed } from "../../engine/dice/dice";
import type { Summary } from "../../engine/forms/summary";
import type { Character } from "../../records/character";
import { STATS } from "../../supplements/martial-realism/base";
import { sheetOf } from "../../supplements/martial-realism/sheet";
import { summaryWith } from "../../supplements/martial-realism/summary";
import { ownSheet } from "./sheet";

export function summarise(state: State, character: Character): Summary {
  const sheet = ownSheet(sheetOf({ character }));
  const stats = STATS.map((stat) => ({ label: capitalised(stat), value: signed(sheet[stat]) }));
  return summaryWith(state, character, [
    { title: "Stats", items: stats },
    { title: "Movement", items: [{ label: "Speed", value: `${sheet.speed} ft` }] },
  ]);
}
