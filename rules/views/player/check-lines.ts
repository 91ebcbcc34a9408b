import { addsToSheet, type Check, type Modifier } from "../../engine/core/modifiers";
import { signed } from "../../engine/dice/dice";
import type { CardLine } from "./phone-view";

function lineFor({ label, edge }: Modifier, text: string, helps: boolean): CardLine {
  if (edge) return { text: `${label} (${edge})`, tone: edge === "advantage" ? "good" : "bad" };
  return { text, tone: helps ? "good" : "bad" };
}

/** What bears on a roll besides the two sheets. As on the TV, what bears on the target's defense has no number. */
export function checkLines({ modifiers, defense }: Check): CardLine[] {
  return [
    ...modifiers
      .filter(addsToSheet)
      .map((each) => lineFor(each, `${each.label} ${signed(each.value)}`, each.value > 0)),
    ...defense.filter(addsToSheet).map((each) => lineFor(each, each.label, each.value < 0)),
  ];
}
