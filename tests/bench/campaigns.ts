import { executeAll } from "../../rules/engine/execute";
import type { Game } from "../../rules/engine/game/game";
import { newCampaign } from "../../rules/engine/records/new-campaign";
import { openEncounter, partyOf, rowsIn, type State } from "../../rules/engine/records/state";
import { applyChanges, type Change } from "../../rules/engine/records/tables";
import { martial } from "../../rules/martial";
import { heroes } from "../../rules/martial/stock";
import type { Post, Scene } from "./scenes";

export function campaignWithEveryRule(game: Game): State {
  const rules = game.rules.filter(({ turnOrder }) => !turnOrder).map(({ id }) => id);
  return executeAll(newCampaign(game, "Benchmark", 1), { type: "useRules", rules });
}

/** A scene as a campaign, with the stock heroes and foes in turn: archers, casters and large beasts among them. */
export function campaignOn(scene: Scene): State {
  let state = withMap(campaignWithEveryRule(martial), scene);
  for (const [index, post] of scene.posts.entries()) state = withToken(state, post, Math.floor(index / 2));
  return state;
}

function withMap(state: State, { grid, size, barriers }: Scene): State {
  const encounter = openEncounter(state);
  const { id } = encounter;
  const walls = barriers.map(
    (barrier): Change => ({ table: "barriers", id: barrier.id, after: { ...barrier, encounter: id } }),
  );
  const after = { ...encounter, map: { grid, size, ground: "flagstone" as const } };
  return applyChanges(state, [{ table: "encounters", id, after }, ...walls]);
}

function withToken(state: State, post: Post, turn: number): State {
  const placed = post.side === "party" ? withHero(state, post, turn) : withFoe(state, post, turn);
  const tokens = idOfNewest(rowsIn(placed.tokens, openEncounter(placed).id));
  return executeAll(placed, { type: "face", tokens, facing: post.facing });
}

function withHero(state: State, { at }: Post, turn: number): State {
  const joined = executeAll(state, {
    type: "addCharacters",
    role: "party",
    profiles: [inTurn(heroes(), turn)],
  });
  return executeAll(joined, { type: "placeParty", characters: idOfNewest(partyOf(joined)), at });
}

function withFoe(state: State, { at }: Post, turn: number): State {
  return executeAll(state, { type: "placeFoes", profile: inTurn(martial.stockFoes(), turn), at });
}

const idOfNewest = (rows: readonly { id: string }[]) => rows.slice(-1).map(({ id }) => id);

function inTurn<Item>(items: Item[], turn: number): Item {
  return items[turn % items.length]!;
}
