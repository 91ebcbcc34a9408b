import { getOrCreate } from "../../basics/get-or-create";
import { type Combatant, combatantOf } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { SUMMONED } from "../../engine/features/summoning";
import { conditionOn } from "../../engine/fight/conditions";
import type { Character } from "../../records/character";
import { campaignOf, openEncounter } from "../../records/lookup";
import { ACTOR, atItsBest, emptyField } from "./duel";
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

export function between(own: Kind, other: Kind, hasFriend = false): Matchup {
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

export const isInOtherForm = ({ character }: Combatant) =>
  character.conditions.some(({ trueForm }) => trueForm);

/** What the automatic player knows of the rules, for a fight that goes on from one state. */
export class ActionValueCache {
  readonly #values: Values;
  readonly #kinds = new Map<string, Kind>();
  readonly #forms = new WeakMap<Character, Kind>();
  readonly #stock = new Map<string, Kind>();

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
    if (isInOtherForm(combatant)) return this.#kindAsItIs(combatant);
    const known = this.#kinds.get(combatant.id);
    if (known) return known;
    // The id of one who is summoned may be another's in the next fight.
    if (!this.opening.tokens.has(combatant.id)) {
      const stock = conditionOn(combatant, SUMMONED) && this.stockKind(combatant.character.name);
      return stock || this.#kindFor(atItsBest(this.#values.field, combatant));
    }
    const first = combatantOf(this.opening, combatant.id);
    if (isInOtherForm(first)) return this.#kindAsItIs(combatant);
    const kind = this.#kindFor(atItsBest(this.#values.field, first));
    this.#kinds.set(combatant.id, kind);
    return kind;
  }

  /** The kind of a stock creature, if the game has it at hand. */
  stockKind(name: string): Kind | undefined {
    const known = this.#stock.get(name);
    if (known) return known;
    const { game } = this.opening;
    const profile = game.creatureNamed?.(name);
    if (!profile) return undefined;
    const sheet = game.sheetSchema.parse(profile.sheet);
    const kind = this.#kindFor({
      ...profile,
      sheet,
      id: ACTOR,
      role: "extra",
      side: "party",
      conditions: [],
    });
    this.#stock.set(name, kind);
    return kind;
  }

  /** For one who changes form, and so is not what it was when the fight opened. */
  #kindAsItIs(combatant: Combatant): Kind {
    return getOrCreate(this.#forms, combatant.character, () =>
      this.#kindFor(atItsBest(this.#values.field, combatant)),
    );
  }

  #kindFor(character: Character): Kind {
    const { field, kinds } = this.#values;
    return getOrCreate(kinds, JSON.stringify(character), () => new Kind(field, character));
  }
}
