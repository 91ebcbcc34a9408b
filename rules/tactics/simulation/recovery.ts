import { getOrCreate } from "../../basics/get-or-create";
import { type Combatant, combatantOf } from "../../engine/core/combatant";
import { Play } from "../../engine/core/play";
import type { State } from "../../engine/core/state";
import { evenDice } from "../appraisal/even-dice";
import { heroesIn } from "./casualties";

/** What rest has not mended by then, it will not. */
const LONGEST_REST = 90;

function daysFor(state: State, { id }: Combatant): number {
  const play = new Play(state, evenDice(0.5), true);
  const kind = state.game.restKinds.at(-1)?.value ?? "";
  let days = 0;
  for (; days < LONGEST_REST; days++) {
    const { character, status } = combatantOf(play.state, id);
    if (status.hp >= status.maxHp) break;
    state.game.restOneDay(play, character, kind);
  }
  return days;
}

/** How many days of the best rest bring all the survivors back to full HP. `known` keeps what it has worked out. */
export function daysOfRest(state: State, known: Map<string, number>): number {
  const days = heroesIn(state)
    .filter(({ status }) => status.hp < status.maxHp)
    .map((hero) => {
      const { sheet, conditions } = hero.character;
      return getOrCreate(
        known,
        JSON.stringify([sheet, conditions.filter(({ expires }) => expires === "never")]),
        () => daysFor(state, hero),
      );
    });
  return Math.max(0, ...days);
}
