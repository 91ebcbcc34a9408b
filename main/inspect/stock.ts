import { library } from "../../rules/games/classic/library";
import { byHandOf } from "../../rules/games/classic/library/by-hand";
import { stockSpells } from "../../rules/games/classic/library/spell-list";
import { everyStepIn } from "../../rules/records/features/nesting";

/** The stock of Classic d20, each entry with what it leaves to the GM in a fight. */
export function describeStock() {
  const spells = stockSpells().map((spell) => ({
    name: spell.name,
    byHand: [...new Set(everyStepIn(spell).flatMap((step) => (step.kind === "by-hand" ? step.text : [])))],
  }));
  const monsters = library.foes().map((foe) => ({ name: foe.name, byHand: byHandOf(foe) }));
  return { monsters, spells };
}
