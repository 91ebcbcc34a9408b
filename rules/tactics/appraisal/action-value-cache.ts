import { getOrCreate } from "../../basics/get-or-create";
import { type Combatant, combatantOf } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { campaignOf, openEncounter } from "../../records/lookup";
import { atItsBest, emptyField } from "./duel";
import { Kind } from "./kind";
import { Matchup } from "./matchup";

/** Each value follows from its key alone, so what was worked out before never changes a decision. */
interface Values {
  field: State;
  kinds: Map<string, Kind>;
}

const MOST_RULE_SETS = 12;
const MOST_KINDS = 400;
const valuesByRules = new Map<string, Values>();

function valuesFor(state: State): Values {
  const { game, rules, settings, diagonals, stunts } = campaignOf(state);
  const { kind } = openEncounter(state).map.grid;
  const key = JSON.stringify([game, rules, settings, diagonals, stunts, kind, [...state.editions.values()]]);
  if (valuesByRules.size > MOST_RULE_SETS) valuesByRules.clear();
  const values = getOrCreate(valuesByRules, key, () => ({ field: emptyField(state), kinds: new Map() }));
  if (values.kinds.size > MOST_KINDS) values.kinds.clear();
  return values;
}

const matchups = {
  alone: new WeakMap<Kind, Map<Kind, Matchup>>(),
  helped: new WeakMap<Kind, Map<Kind, Matchup>>(),
};

function between(own: Kind, other: Kind, hasFriend = false): Matchup {
  const known = getOrCreate(
    hasFriend ? matchups.helped : matchups.alone,
    own,
    () => new Map<Kind, Matchup>(),
  );
  return (
    known.get(other) ??
    getOrCreate(known, other, () => new Matchup(own, other, () => between(other, own), hasFriend))
  );
}

/** What the automatic player knows of the rules, for a fight that goes on from one state. */
export class ActionValueCache {
  readonly #values: Values;
  readonly #kinds = new Map<string, Kind>();

  constructor(private readonly opening: State) {
    this.#values = valuesFor(opening);
  }

  /** With `hasFriend`, one of the actor's side stands beside the target. */
  matchup(actor: Combatant, target: Combatant, hasFriend = false): Matchup {
    return between(this.kindOf(actor), this.kindOf(target), hasFriend);
  }

  /** What a turn of one's usual attacks is worth against another. */
  threat(from: Combatant, to: Combatant): number {
    return this.matchup(from, to).duellist().threat;
  }

  kindOf(combatant: Combatant): Kind {
    const known = this.#kinds.get(combatant.id);
    if (known) return known;
    const { field, kinds } = this.#values;
    // The id of one who is summoned may be another's in the next fight.
    const wasThere = this.opening.tokens.has(combatant.id);
    const character = atItsBest(field, wasThere ? combatantOf(this.opening, combatant.id) : combatant);
    const kind = getOrCreate(kinds, JSON.stringify(character), () => new Kind(field, character));
    if (wasThere) this.#kinds.set(combatant.id, kind);
    return kind;
  }
}
