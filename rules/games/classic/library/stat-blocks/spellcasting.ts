import type { Feature } from "../../../../records/features/feature";
import { spellNamed } from "../spell-list";
import { type Draft, numberIn, oneLine } from "./draft";

const LIST_HEAD =
  /(cantrips(?: \(at will\))?|at will|\d\w\w[ -]level \(\d+ slots?\)|\d+ ?\/ ?day(?: each)?) ?:/gi;

function spellsIn(list: string): Feature[] {
  const [sentence = ""] = list.split(". ");
  return sentence.split(",").flatMap((name) => spellNamed(name.replace(/(?:[(.•]| -).*/, "")) ?? []);
}

/** Adds those of a caster's spells that are in stock, and its slots. */
export function readSpellcasting(draft: Draft, body: string): void {
  const [opening = "", ...lists] = oneLine(body).split(LIST_HEAD);
  const difficulty = numberIn(opening, /save DC (\d+)/i);
  const total = numberIn(opening, /([+-]\d+) to hit/i);

  draft.sheet.spellAttack ??= difficulty === undefined ? total : difficulty - 8;
  const counts: number[] = [];
  for (let index = 0; index < lists.length; index += 2) {
    const slots = numberIn(lists[index], /(\d+) slot/i);
    const daily = numberIn(lists[index], /(\d+) ?\/ ?day/i);
    if (slots) counts.push(slots);
    const limit = daily ? { uses: { count: daily, refill: "day" as const } } : { atWill: true };
    draft.features.push(
      ...spellsIn(lists[index + 1] ?? "").map((spell) =>
        slots || !spell.level ? spell : { ...spell, ...limit },
      ),
    );
  }
  if (counts.length > 0) draft.features.push({ name: "Spell slots", slots: { counts, refill: "day" } });
}
