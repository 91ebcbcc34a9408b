/** Several encounters in a row, with the party's wounds, slots and injuries carried along. */
import type { Command } from "../../commands";
import { combatantsIn } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { sum } from "../../engine/dice/dice";
import { poolsOf } from "../../engine/features/resources";
import { campaignOf, partyOf } from "../../records/lookup";
import { applyChanges, type Change } from "../../records/tables";
import type { Arena, FightResult, Leg } from "./arena";
import { generatorFor, Simulation } from "./simulation";

export type Rest = "none" | "short" | "night";

const RESTS: Record<Rest, Command[]> = {
  none: [],
  short: [{ type: "shortRest", hitDice: {}, recovers: {} }],
  night: [{ type: "rest", days: 1, kinds: {}, carers: {} }],
};

/** The next encounter, with its heroes as the last one and the rest have left them. */
function arriving(after: State, rest: Rest, next: State, generator: number[]): State {
  const between = new Simulation(after, generator);
  for (const command of [{ type: "endFight" } as const, ...RESTS[rest]]) between.run(command);
  const heroes = partyOf(between.state).filter(({ id }) => next.characters.has(id));
  return applyChanges(
    next,
    heroes.map((hero): Change => {
      const conditions = hero.conditions.filter(
        ({ about, clock, origin }) => !about && !clock && !origin?.concentration,
      );
      const kept = conditions.map(({ origin, ...condition }) => condition);
      return { table: "characters", id: hero.id, after: { ...hero, conditions: kept } };
    }),
  );
}

function strengthOf(state: State): Pick<Leg, "hp" | "slots"> {
  const heroes = combatantsIn(state, campaignOf(state).encounter).filter(
    ({ character }) => character.role === "party",
  );
  const slots = heroes.flatMap(({ character }) => poolsOf(state, character)).filter(({ level }) => level);
  return {
    hp: sum(heroes.map(({ status }) => status.hp)) / sum(heroes.map(({ status }) => status.maxHp)),
    slots:
      slots.length > 0 ? sum(slots.map(({ left }) => left)) / sum(slots.map(({ most }) => most)) : undefined,
  };
}

/** The day ends early with the first fight that the party does not win. */
export function playDay(
  first: Arena,
  later: { arena: Arena; rest: Rest }[],
  seed: number,
  number: number,
): FightResult {
  let { result, state } = first.fight(seed, number);
  const whole = { ...result, later: [] as Leg[] };
  for (const [index, { arena, rest }] of later.entries()) {
    if (result.ending !== "won") break;
    // Each fight and each rest has dice of its own.
    const opening = arriving(state, rest, arena.opening, generatorFor(seed - index - 1, number));
    ({ result, state } = arena.fight(seed + index + 1, number, opening));
    const anyDeath = result.casualties.some(({ dead }) => dead);
    whole.later.push({ ...strengthOf(opening), ending: result.ending, anyDeath });
  }
  return whole;
}
