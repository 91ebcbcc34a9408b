import type { Command } from "../commands";
import { executeAll } from "../commands/execute";
import type { Game } from "../engine/core/game";
import { newCampaign } from "../engine/core/new-campaign";
import type { State } from "../engine/core/state";
import { stockZones } from "../engine/features/zones";
import { cellAt, centreOf, facingToward } from "../geometry";
import { minus } from "../geometry/grid/vector";
import type { Profile } from "../records/character";
import type { Token } from "../records/encounter";
import { campaignOf, encountersOf, openEncounter, partyOf, rowsIn } from "../records/lookup";
import type { Sample, SampleEncounter, SampleGroup } from "./sample";
import { pointAt, type Spot } from "./sketch";

const tokensOn = (state: State) => rowsIn(state.tokens, campaignOf(state).encounter);
const cellUnder = (state: State, spot: Spot) => cellAt(openEncounter(state).map.grid, pointAt(spot));

/** Sets tokens on their spots, the last first, since they arrive crowded round the first. */
function posts(state: State, tokens: readonly Token[], spots: Spot[], looksAt: Spot): Command[] {
  const { grid } = openEncounter(state).map;
  const steps = tokens.map(({ id, at }, index): Command[] => {
    const spot = spots[index];
    const post = spot ? cellUnder(state, spot) : at;
    return [
      { type: "shiftTokens", tokens: [id], by: minus(post, at) },
      { type: "face", tokens: [id], facing: facingToward(grid, centreOf(grid, post), pointAt(looksAt)) },
    ];
  });
  return steps.toReversed().flat();
}

function withGroup(state: State, group: SampleGroup, party: Spot): State {
  const { stock, as, at, presence, wave, hasTorch, looksAt } = group;
  const foe = state.game.stockFoes().find(({ name }) => name === stock);
  if (!foe || !at[0]) throw new Error(`The sample needs a stock foe called ${stock}, and a place for it.`);
  const profile = as ? { ...foe, name: as.name, portrait: { icon: as.icon } } : foe;
  const arrival = { profile, count: at.length, at: cellUnder(state, at[0]), side: as?.side, presence };
  const placed = executeAll(state, { type: "placeFoes", ...arrival });
  const tokens = tokensOn(placed).slice(-at.length);
  const changes = { bystander: as?.side === "neutral" };
  const ids = tokens.map(({ id }) => id);
  const posted = executeAll(placed, ...posts(placed, tokens, at, looksAt ?? party), {
    type: "editTokens",
    tokens: ids,
    changes,
  });
  if (wave) {
    const { name } = wave;
    return executeAll(posted, { type: "joinWave", tokens: ids, name }, { type: "editWave", name, wave });
  }
  return hasTorch ? executeAll(posted, { type: "mark", tokens: ids, condition: "torch" }) : posted;
}

function withTrap(state: State, { stock, at }: { stock: string; at: Spot }): State {
  const zone = stockZones(state).find(({ name }) => name === stock);
  if (!zone) throw new Error(`The sample needs a stock hazard called ${stock}.`);
  return executeAll(state, { type: "prepareZone", zone, cells: [cellUnder(state, at)] });
}

function withEncounter(before: State, sample: SampleEncounter): State {
  const { name, notes, map, drawing, traps = [], party, others } = sample;
  const [leader = [0, 0]] = party;
  const drawn = traps.reduce(withTrap, executeAll(before, { type: "addEncounter", name, map }, ...drawing));
  const heroes = partyOf(drawn).map(({ id }, index): Command => {
    return { type: "placeParty", characters: [id], at: cellUnder(drawn, party[index] ?? leader) };
  });
  const { encounter } = campaignOf(drawn);
  const placed = executeAll(drawn, ...heroes, {
    type: "editEncounter",
    encounter,
    changes: { notes: notes.join("\n\n") },
  });
  const facing = executeAll(placed, ...posts(placed, tokensOn(placed), party, others[0]?.at[0] ?? leader));
  return others.reduce((state, group) => withGroup(state, group, leader), facing);
}

/** A sample is made with the commands that a GM would send. */
export function buildSample(game: Game, heroes: Profile[], { name, seed, encounters }: Sample): State {
  const cast = executeAll(newCampaign(game, name, seed), {
    type: "addCharacters",
    role: "party",
    profiles: heroes,
  });
  const filled = encounters.reduce(withEncounter, cast);
  const [blank = "", first = ""] = encountersOf(filled).map(({ id }) => id);
  return executeAll(
    filled,
    { type: "openEncounter", encounter: first },
    { type: "removeEncounter", encounter: blank },
    { type: "startFight" },
  );
}
