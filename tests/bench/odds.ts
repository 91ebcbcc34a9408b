import { executeAll } from "../../rules/commands/execute";
import { oddsOf } from "../../rules/engine/actions/odds";
import { offersFor, propose } from "../../rules/engine/actions/offers";
import { type Intent, intentSchema } from "../../rules/engine/core/action";
import { combatantsIn } from "../../rules/engine/core/combatant";
import type { Game } from "../../rules/engine/core/game";
import type { State } from "../../rules/engine/core/state";
import type { Profile } from "../../rules/records/character";
import { openEncounter } from "../../rules/records/lookup";
import { campaignWithEveryRule } from "./campaigns";
import { everyCast } from "./casts";
import { LARGE } from "./scenes";
import { ms, p95, type Reading, timeOf, worstOf } from "./timing";

const RUNS = 200;

interface Attack {
  state: State;
  intent: Intent;
}

const workOutOdds = ({ state, intent }: Attack) => oddsOf(state, propose(state, intent));

/** The heaviest attack of each game is timed, and the slowest counts. */
export function oddsMs(): Reading {
  const readings = everyCast().map(({ game, party, foes }) => {
    const attack = inLargeCampaign(heaviestOf(attacksIn(game, [...party, ...foes])));
    const samples = Array.from({ length: RUNS }, () => timeOf(() => workOutOdds(attack)));
    return { value: p95(samples), detail: `${ms(p95(samples))} for ${describe(attack)}` };
  });
  return worstOf(readings);
}

/** Each outcome that the odds try copies the table of characters, so its length counts. */
function inLargeCampaign({ state, intent }: Attack): Attack {
  const profiles = Array.from({ length: LARGE.tokens }, () => state.game.stockFoes()[0]!);
  return { state: executeAll(state, { type: "addCharacters", role: "bestiary", profiles }), intent };
}

/** Everyone's every attack, with every combination of the card's choices, each against the next in the list. */
function attacksIn(game: Game, cast: Profile[]): Attack[] {
  return cast.flatMap((attacker, index) => {
    const state = executeAll(
      campaignWithEveryRule(game),
      { type: "placeFoes", profile: attacker, side: "party", at: { x: 8, y: 8 } },
      { type: "placeFoes", profile: cast[(index + 1) % cast.length]!, at: { x: 7, y: 8 } },
    );
    const [actor, target] = combatantsIn(state, openEncounter(state).id);
    return offersFor(state, actor!)
      .filter(({ action, barred }) => action.target === "foe" && !barred)
      .map(({ action }) => intentSchema.parse({ actor: actor!.id, target: target!.id, action: action.id }))
      .flatMap((intent) => variantsOf({ state, intent }));
  });
}

/** One choice may open another, so each is set before the next is looked for. */
function variantsOf({ state, intent }: Attack): Attack[] {
  const next = propose(state, intent).choices?.find(({ id, options }) => options && !(id in intent.choices));
  if (!next?.options) return [{ state, intent }];
  return next.options
    .filter(({ closed }) => !closed)
    .map(({ value }) => ({ ...intent, choices: { ...intent.choices, [next.id]: value } }))
    .flatMap((chosen) => variantsOf({ state, intent: chosen }));
}

function heaviestOf(attacks: Attack[]): Attack {
  // The least of a few runs is the one that the rest of the machine disturbed least.
  const ranked = (these: Attack[], runs: number) => {
    const weigh = (attack: Attack) => Array.from({ length: runs }, () => timeOf(() => workOutOdds(attack)));
    const weighed = these.map((attack) => ({ attack, time: Math.min(...weigh(attack)) }));
    return weighed.sort((a, b) => b.time - a.time).map(({ attack }) => attack);
  };
  const suspects = ranked(attacks, 1).slice(0, 100);
  return ranked(suspects, 5)[0]!;
}

function describe({ state, intent }: Attack): string {
  const { actor, action, choices = [] } = propose(state, intent);
  const picked = choices.map(({ value, options }) => options?.find((each) => each.value === value)?.label);
  return `${actor.name}’s ${action.title} (${picked.filter(Boolean).join(", ")})`;
}
