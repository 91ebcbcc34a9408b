import type { Special } from "../../../../records/special";
import { specialsFor } from "../spells";
import { type Draft, numberIn, oneLine } from "./draft";

const LIST_HEAD =
  /(cantrips(?: \(at will\))?|at will|\d\w\w[ -]level \(\d+ slots?\)|\d+ ?\/ ?day(?: each)?) ?:/gi;

function spellsIn(list: string, stock: Special[]): Special[] {
  const [sentence = ""] = list.toLowerCase().split(". ");
  const names = sentence.split(",").map((name) => name.replace(/(?:[(.•]| -).*/, "").trim());
  return stock.filter(({ kind, name }) => kind === "spell" && names.includes(name.toLowerCase()));
}

/** Adds those of a caster's spells that are in stock. A level's slots are dealt out among its spells. */
export function readSpellcasting(draft: Draft, body: string): void {
  const [opening = "", ...lists] = oneLine(body).split(LIST_HEAD);
  const difficulty = numberIn(opening, /save DC (\d+)/i);
  const total = numberIn(opening, /([+-]\d+) to hit/i);
  const level = numberIn(opening, /(\d+)\w\w[ -]level/i) ?? 1;
  draft.sheet.spellAttack ??= difficulty === undefined ? total : difficulty - 8;
  const stock = specialsFor({ ...draft.sheet, level });
  for (let index = 0; index < lists.length; index += 2) {
    const spells = spellsIn(lists[index + 1] ?? "", stock);
    const slots = numberIn(lists[index], /(\d+) slot/i);
    const daily = numberIn(lists[index], /(\d+) ?\/ ?day/i);
    for (const [place, spell] of spells.entries()) {
      const count = slots ? Math.max(1, Math.ceil((slots - place) / spells.length)) : daily;
      draft.specials.push({
        ...spell,
        ...(count ? { uses: "daily", count } : { uses: "unlimited" }),
        ...(spell.test === "save" && { difficulty }),
        ...(spell.test === "attack" && { total }),
      });
    }
  }
}
