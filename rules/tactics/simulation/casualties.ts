import type { Command } from "../../commands";
import { type Combatant, combatantOf, combatantsIn, isOut } from "../../engine/core/combatant";
import { concernedIn, type LogEvent } from "../../engine/core/log";
import type { State } from "../../engine/core/state";
import type { Cell } from "../../geometry";
import { campaignOf } from "../../records/lookup";

/** What became of a hero who went down. */
export interface Casualty {
  token: string;
  /** Where it first fell. */
  at: Cell;
  dead: boolean;
  /** The token that hurt it last. */
  by?: string;
}

/** The party's members who are in the encounter and alive. */
export function heroesIn(state: State): Combatant[] {
  return combatantsIn(state, campaignOf(state).encounter).filter(
    ({ character, token, status }) =>
      character.role === "party" && token.presence !== "staged" && status.posture !== "dead",
  );
}

/** Follows a fight, command by command, for who falls where and to whom. */
export class Casualties {
  readonly #heroes: string[];
  readonly #hurtBy = new Map<string, string>();
  readonly #fallen = new Map<string, Casualty>();

  constructor(opening: State) {
    this.#heroes = heroesIn(opening).map(({ id }) => id);
    this.#look(opening);
  }

  get all(): Casualty[] {
    return [...this.#fallen.values()];
  }

  note(state: State, command: Command, events: LogEvent[]): void {
    let striker = command.type === "act" ? command.actor : undefined;
    for (const event of events) {
      const { result, damage } = event;
      const [actor, target] = result && result !== "miss" ? concernedIn(event) : [];
      if (actor && target) {
        striker = actor;
        this.#hurtBy.set(target, actor);
      }
      if (striker && damage && damage.amount > 0) this.#hurtBy.set(damage.token, striker);
    }
    if (events.length > 0) this.#look(state);
  }

  #look(state: State): void {
    for (const token of this.#heroes) {
      const hero = combatantOf(state, token);
      const known = this.#fallen.get(token);
      if (!isOut(hero) || known?.dead) continue;
      const dead = hero.status.posture === "dead";
      this.#fallen.set(token, { token, at: known?.at ?? hero.token.at, dead, by: this.#hurtBy.get(token) });
    }
  }
}
