import type { Sample, SampleEncounter, SampleGroup } from "../../assets/samples/sample";
import { pointAt, type Spot } from "../../assets/samples/sketch";
import type { Command } from "../../rules/engine/commands";
import { executeAll } from "../../rules/engine/execute";
import type { Game } from "../../rules/engine/game/game";
import type { Profile } from "../../rules/engine/records/character";
import type { Token } from "../../rules/engine/records/encounter";
import { newCampaign } from "../../rules/engine/records/new-campaign";
import {
  campaignOf,
  encountersOf,
  openEncounter,
  partyOf,
  rowsIn,
  type State,
} from "../../rules/engine/records/state";
import { cellAt, centreOf, facingToward } from "../../rules/geometry";
import { minus } from "../../rules/geometry/vector";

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

function withGroup(state: State, { stock, as, at, presence, looksAt }: SampleGroup, party: Spot): State {
  const foe = state.game.stockFoes().find(({ name }) => name === stock);
  if (!foe || !at[0]) throw new Error(`The sample needs a stock foe called ${stock}, and a place for it.`);
  const profile = as ? { ...foe, name: as.name, portrait: { icon: as.icon } } : foe;
  const arrival = { profile, count: at.length, at: cellUnder(state, at[0]), side: as?.side, presence };
  const placed = executeAll(state, { type: "placeFoes", ...arrival });
  const tokens = tokensOn(placed).slice(-at.length);
  const changes = { bystander: as?.side === "neutral" };
  return executeAll(placed, ...posts(placed, tokens, at, looksAt ?? party), {
    type: "editTokens",
    tokens: tokens.map(({ id }) => id),
    changes,
  });
}

function withEncounter(before: State, { name, notes, map, drawing, party, others }: SampleEncounter): State {
  const [leader = [0, 0]] = party;
  const drawn = executeAll(before, { type: "addEncounter", name, map }, ...drawing);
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
