import type { Command } from "../commands";
import { combatantOf } from "../engine/core/combatant";
import type { State } from "../engine/core/state";
import { fightersIn } from "../engine/fight/initiative-slots";
import type { Fight } from "../records/fight";
import { campaignOf } from "../records/lookup";
import { insist } from "./invariants";

const fightIn = (state: State) => state.fights.get(campaignOf(state).encounter);

/** Keeps its own account of a fight's turns, to see that nobody has two in a round, or one while dead. */
export class TurnWatch {
  /** By "round/token": the feet walked in that turn, or Infinity once the GM has ended it. */
  readonly #progress = new Map<string, number>();

  check(before: State, command: Command, after: State): void {
    const [was, is] = [fightIn(before), fightIn(after)];
    if (!was) this.#progress.clear();
    if (was && command.type === "nextTurn") {
      const finished = command.skip ? was.acting : was.acting.slice(0, 1);
      for (const token of finished) this.#progress.set(`${was.round}/${token}`, Infinity);
    }
    if (is) this.#checkFight(after, is);
  }

  #checkFight(state: State, { id, round, acting, places }: Fight): void {
    const placed = places.map(({ token }) => token);
    const fighters = fightersIn(state, id).map((each) => each.id);
    insist(String(placed.sort()) === String(fighters.sort()), "each fighter, and nobody else, has one place");
    for (const each of acting) {
      const { name, status, token } = combatantOf(state, each);
      const turn = `${round}/${each}`;
      insist(status.posture !== "dead", `${name}, who is acting, is alive`);
      insist(
        token.spent.feet >= (this.#progress.get(turn) ?? 0),
        `this is ${name}’s only turn in round ${round}`,
      );
      this.#progress.set(turn, token.spent.feet);
    }
  }
}
