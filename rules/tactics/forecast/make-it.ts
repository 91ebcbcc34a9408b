/** Searches the numbers of the foes that are there, for an encounter of a wanted difficulty. */
import { getOrCreate } from "../../basics/get-or-create";
import type { Combatant } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { STEADY } from "../simulation/turns";
import { type Forecast, forecastFrom } from "./figures";
import { USUAL_SEED } from "./forecast";
import { type Pool, Series, type Signal } from "./pool";
import { type Alteration, altered, inNumber, kindsOfFoe, type WhatIf } from "./what-ifs";
import { ENOUGH_FIGHTS } from "./words";

/** The chances are Riposte's own. */
export const DIFFICULTIES = {
  easy: { figure: "anyDown", chance: 0.1, what: "a hero goes down" },
  hard: { figure: "anyDown", chance: 0.6, what: "a hero goes down" },
  deadly: { figure: "disaster", chance: 0.3, what: "a hero dies or the party falls" },
} as const;
export type Difficulty = keyof typeof DIFFICULTIES;

export interface Offer {
  whatIf: WhatIf;
  /** Of what the difficulty is stated in. */
  chance: number;
}

/** An encounter whose chance is so near to the wanted one needs no change. */
const NEAR_ENOUGH = 0.07;
const MOST_ADDED = 16;
const MOST_OFFERS = 3;
const FIGHTS_FOR_AN_OFFER = 100;

/** After the forecast's own first figures, and before its what-ifs get far. */
const RANK = 5;

export function verdictOf(forecast: Forecast): Difficulty | "moderate" {
  const gapTo = (difficulty: Difficulty) =>
    forecast[DIFFICULTIES[difficulty].figure] - DIFFICULTIES[difficulty].chance;
  if (gapTo("deadly") >= -NEAR_ENOUGH) return "deadly";
  if (gapTo("hard") >= -NEAR_ENOUGH) return "hard";
  return gapTo("easy") <= NEAR_ENOUGH ? "easy" : "moderate";
}

/** One way to make it harder or easier, by so many foes from 1 to `most`. */
interface Path {
  most: number;
  by(count: number): Alteration | undefined;
}

/** Takes from each kind in proportion, the most numerous first. */
function thinningAll(kinds: Combatant[][]): Path {
  const order = kinds
    .flatMap((kind) => kind.map((foe, index) => ({ foe, left: (index + 0.5) / kind.length })))
    .sort((a, b) => b.left - a.left)
    .map(({ foe }) => foe);
  return {
    most: order.length - 1,
    by(count) {
      const gone = order.slice(0, count);
      const labels = kinds.flatMap((kind) => {
        const fewer = kind.filter((foe) => gone.includes(foe)).length;
        return fewer > 0 ? (inNumber(kind, -fewer)?.label ?? []) : [];
      });
      const label = labels.join(", ").replace(/, (No|One) /g, (words) => words.toLowerCase());
      return { label, command: { type: "removeTokens", tokens: gone.map(({ id }) => id) } };
    },
  };
}

function pathsIn(opening: State, isHarder: boolean): Path[] {
  const kinds = kindsOfFoe(opening);
  const total = kinds.flat().length;
  const paths = kinds.slice(0, MOST_OFFERS).map((kind) => ({
    most: isHarder ? MOST_ADDED : Math.min(kind.length, total - 1),
    by: (count: number) => inNumber(kind, isHarder ? count : -count),
  }));
  return isHarder || kinds.length === 1 ? paths : [...paths, thinningAll(kinds)];
}

/** The nearest changes first, and none if it is near enough as it is. Gives nothing if it is stopped. */
export async function makeIt(
  opening: State,
  difficulty: Difficulty,
  pool: Pool,
  signal?: Signal,
): Promise<Offer[] | undefined> {
  const { figure, chance: wanted } = DIFFICULTIES[difficulty];
  const known = new Map<string, Series>();
  async function measure(whatIf: WhatIf, fights: number): Promise<Offer> {
    const series = getOrCreate(
      known,
      whatIf.label,
      () => new Series(pool, whatIf, { seed: USUAL_SEED, signal, rankOf: () => RANK }),
    );
    await series.playUpTo(fights);
    return { whatIf, chance: forecastFrom(whatIf.opening, series.results.slice(0, fights))[figure] };
  }
  const missOf = ({ chance }: Offer) => Math.abs(chance - wanted);
  const byNearness = (a: Offer, b: Offer) => missOf(a) - missOf(b);

  const now = await measure({ label: "", opening, skills: STEADY }, FIGHTS_FOR_AN_OFFER);
  if (signal?.aborted) return undefined;
  if (missOf(now) <= NEAR_ENOUGH || (difficulty === "easy" && now.chance < wanted)) return [];
  const isHarder = now.chance < wanted;

  /** Doubles the change until it goes too far, and then halves the gap. */
  async function bestOn({ most, by }: Path): Promise<Offer[]> {
    const tried: Offer[] = [];
    let [short, over] = [0, most + 1];
    while (over - short > 1 && !signal?.aborted) {
      const count = over > most ? Math.min(most, Math.max(1, 2 * short)) : Math.floor((short + over) / 2);
      const whatIf = altered(opening, STEADY, by(count));
      const offer = whatIf && (await measure(whatIf, ENOUGH_FIGHTS));
      if (offer) tried.push(offer);
      if (offer && missOf(offer) <= NEAR_ENOUGH / 2) break;
      if (offer && offer.chance < wanted === isHarder) short = count;
      else over = count;
    }
    return tried.sort(byNearness).slice(0, 2);
  }

  const found = await Promise.all(pathsIn(opening, isHarder).map(bestOn));
  // The best on each path comes before any runner-up, so that the offers differ.
  const ordered = [0, 1].flatMap((place) => found.flatMap((offers) => offers[place] ?? []).sort(byNearness));
  const distinct = [...new Map(ordered.map(({ whatIf }) => [whatIf.label, whatIf])).values()];
  const offers = await Promise.all(
    distinct.slice(0, MOST_OFFERS).map((each) => measure(each, FIGHTS_FOR_AN_OFFER)),
  );
  return signal?.aborted ? undefined : offers.sort(byNearness);
}
