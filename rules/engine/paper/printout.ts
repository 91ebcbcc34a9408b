import { entriesOf } from "../game/book";
import type { Table } from "../game/paper";
import { Refusal } from "../play/refusal";
import { campaignOf, openEncounter, partyOf, rowOf, type State } from "../records/state";
import { isOn, rulesOn } from "../rules/rules-on";
import { blankSheet, type PrintedSheet, sheetOf } from "./character-sheet";
import { type FoeKind, foesIn } from "./foe-roster";
import type { PrintOrder } from "./print-order";
import { type Chapter, chaptersOf } from "./reference";

/** All that the printed page is given. Like the TV's view it is an allow-list, and has no place for GM notes. */
export type Printout = { title: string; game: string } & (
  | { kind: "sheets"; sheets: PrintedSheet[] }
  | { kind: "foes"; foes: FoeKind[] }
  | { kind: "reference"; credit: string; diagonals: string; chapters: Chapter[]; tables: Table[] }
);

export const DIAGONALS = {
  equal: "Every diagonal step is 5 ft",
  alternating: "Diagonal steps are 5 ft and 10 ft in turn",
};

/** Refuses, saying what to do, when there is nothing to print. */
export function printoutOf(state: State, order: PrintOrder): Printout {
  const campaign = campaignOf(state);
  const game = state.game.title;
  switch (order.kind) {
    case "party": {
      const sheets = partyOf(state).map((character) => sheetOf(state, character));
      if (sheets.length === 0)
        throw new Refusal("The party is empty. Add characters on the Characters screen.");
      return { kind: "sheets", title: `${campaign.name}: the party`, game, sheets };
    }
    case "character": {
      const character = rowOf(state, "characters", order.character);
      return { kind: "sheets", title: character.name, game, sheets: [sheetOf(state, character)] };
    }
    case "blank":
      return { kind: "sheets", title: "Blank sheet", game, sheets: [blankSheet(state)] };
    case "foes": {
      const { id, name } = openEncounter(state);
      const foes = foesIn(state, id);
      if (foes.length === 0)
        throw new Refusal("This encounter has no foes. Place some on the Prepare screen.");
      return { kind: "foes", title: `${name}: foes`, game, foes };
    }
    case "reference":
      return {
        kind: "reference",
        title: `${campaign.name}: rules in use`,
        game,
        credit: state.game.credit,
        diagonals: DIAGONALS[campaign.diagonals],
        chapters: chaptersOf(state, rulesOn(state)),
        tables: state.game.books
          .filter(({ rule }) => isOn(state, rule))
          .flatMap((book) => book.tabulate(entriesOf(state, book))),
      };
  }
}
