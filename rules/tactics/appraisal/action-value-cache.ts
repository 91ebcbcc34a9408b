import { getOrCreate } from "../../basics/get-or-create";
import { type Combatant, combatantOf } from "../../engine/core/combatant";
import { marksOn } from "../../engine/core/rules-on";
import type { State } from "../../engine/core/state";
import { conditionOn } from "../../engine/fight/conditions";
import type { Character } from "../../records/character";
import type { Condition } from "../../records/condition";
import { campaignOf, openEncounter } from "../../records/lookup";
import { ACTOR, atItsBest, emptyField, TARGET } from "./duel";
import { Matchup, PairValues } from "./matchup";

/** Characters whose sheets are alike, with all that has been learned of them. */
interface Kind {
  character: Character;
  pairs: Map<Kind, { pair: PairValues; matchups: Map<string, Matchup> }>;
}

/** Each lesson follows from its key alone, so what was learned before never changes a decision. */
interface Lessons {
  field: State;
  kinds: Map<string, Kind>;
}

const MOST_RULE_SETS = 12;
const MOST_KINDS = 400;
const lessonsByRules = new Map<string, Lessons>();

function lessonsFor(state: State): Lessons {
  const { game, rules, settings, diagonals, stunts } = campaignOf(state);
  const { kind } = openEncounter(state).map.grid;
  const key = JSON.stringify([game, rules, settings, diagonals, stunts, kind, [...state.editions.values()]]);
  if (lessonsByRules.size > MOST_RULE_SETS) lessonsByRules.clear();
  const lessons = getOrCreate(lessonsByRules, key, () => ({ field: emptyField(state), kinds: new Map() }));
  if (lessons.kinds.size > MOST_KINDS) lessons.kinds.clear();
  return lessons;
}

const isTied = ({ about, clock }: Condition) => about !== undefined || clock !== undefined;

/** The actor's conditions as the duel can have them: those that concern a third party are left behind. */
function conditionsInDuel({ id, character }: Combatant, target: Combatant): Condition[] {
  const roles = { [id]: ACTOR, [target.id]: TARGET };
  return character.conditions.flatMap((condition) => {
    if (!isTied(condition)) return condition;
    const about = condition.about && roles[condition.about];
    const clock = condition.clock && roles[condition.clock];
    return (condition.about && !about) || (condition.clock && !clock) ? [] : { ...condition, about, clock };
  });
}

const moods = new WeakMap<Character, string>();

/** What has changed about a combatant that bears on what it can do. */
function moodOf(actor: Combatant, target: Combatant): string {
  const { character } = actor;
  const describe = () =>
    JSON.stringify([
      conditionsInDuel(actor, target),
      character.used,
      character.features.map(({ uses }) => uses?.count !== 0),
    ]);
  return character.conditions.some(isTied) ? describe() : getOrCreate(moods, character, describe);
}

/** What the automatic player knows of the rules, for a fight that goes on from one state. */
export class ActionValueCache {
  readonly #lessons: Lessons;
  readonly #standard: Condition[];
  readonly #kinds = new Map<string, Kind>();

  constructor(private readonly opening: State) {
    this.#lessons = lessonsFor(opening);
    const { prone } = opening.game.combat;
    const marks = marksOn(opening).filter(({ max, condition }) => !max && condition.id !== prone.id);
    this.#standard = [prone, ...marks.map(({ condition }) => condition)];
  }

  matchup(actor: Combatant, target: Combatant): Matchup {
    const [own, other] = [this.#kindOf(actor), this.#kindOf(target)];
    const { pair, matchups } = this.#between(own, other);
    const plight = this.#plightOf(target);
    const key = plight.reduce((words, { id }) => `${words} ${id}`, moodOf(actor, target));
    return getOrCreate(matchups, key, () => {
      const { features, used } = actor.character;
      const conditions = conditionsInDuel(actor, target);
      return new Matchup(
        pair,
        { ...own.character, features, used, conditions },
        { ...other.character, conditions: plight },
      );
    });
  }

  /** What one's plain attack is worth against another. */
  threat(from: Combatant, to: Combatant): number {
    return this.#between(this.#kindOf(from), this.#kindOf(to)).pair.stakes.mine();
  }

  /** The target's standard conditions, such as prone or unaware, without their ends. */
  #plightOf(target: Combatant): Condition[] {
    if (target.character.conditions.length === 0) return [];
    return this.#standard.filter(({ id }) => conditionOn(target, id));
  }

  #between(own: Kind, other: Kind): { pair: PairValues; matchups: Map<string, Matchup> } {
    const { field } = this.#lessons;
    return getOrCreate(own.pairs, other, () => ({
      pair: new PairValues(field, own.character, other.character, () => this.#between(other, own).pair),
      matchups: new Map(),
    }));
  }

  #kindOf(combatant: Combatant): Kind {
    return getOrCreate(this.#kinds, combatant.id, () => {
      const { field, kinds } = this.#lessons;
      const character = atItsBest(field, combatantOf(this.opening, combatant.id));
      return getOrCreate(kinds, JSON.stringify(character), () => ({ character, pairs: new Map() }));
    });
  }
}
