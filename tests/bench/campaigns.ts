import type { Command } from "../../rules/commands";
import { executeAll } from "../../rules/commands/execute";
import { combatantsIn } from "../../rules/engine/core/combatant";
import type { Game } from "../../rules/engine/core/game";
import { newCampaign } from "../../rules/engine/core/new-campaign";
import type { State } from "../../rules/engine/core/state";
import { plus } from "../../rules/geometry/grid/vector";
import type { Profile } from "../../rules/records/character";
import { featureSchema } from "../../rules/records/features/feature";
import { TORCH } from "../../rules/records/light";
import { openEncounter, partyOf, rowsIn } from "../../rules/records/lookup";
import { applyChanges, type Change } from "../../rules/records/tables";
import type { ZoneTerms } from "../../rules/records/zone";
import { type Cast, martialCast } from "./casts";
import { type Post, type Scene, SKIRMISH } from "./scenes";

export function campaignWithEveryRule(game: Game): State {
  const rules = game.rules.filter(({ turnOrder }) => !turnOrder).map(({ id }) => id);
  return executeAll(newCampaign(game, "Benchmark", 1), { type: "useRules", rules });
}

/** A scene as a campaign, with the stock heroes and foes in turn: archers, casters and large beasts among them. */
export function campaignOn(scene: Scene, cast: Cast = martialCast()): State {
  let state = withMap(campaignWithEveryRule(cast.game), scene);
  for (const [index, post] of scene.posts.entries())
    state = withToken(state, cast, post, Math.floor(index / 2));
  return executeAll(state, ...nightfall(state, scene), ...groundworks(scene));
}

/** Darkness, with a light for every two tokens and a torch for every fourth of the party. */
function nightfall(state: State, { plots, posts }: Scene): Command[] {
  const bearers = combatantsIn(state, openEncounter(state).id)
    .filter(({ side }) => side === "party")
    .filter((_, index) => index % 4 === 0);
  return [
    { type: "setLight", light: "dark" },
    ...plots
      .slice(0, posts.length / 2)
      .map((corner): Command => ({ type: "placeLight", at: plus(corner, { x: 9.5, y: 4.5 }), ...TORCH })),
    { type: "mark", tokens: bearers.map(({ id }) => id), condition: "torch" },
  ];
}

/** Beside each skirmish a ledge, and by turns a fire, smoke and bad ground. */
function groundworks({ plots, posts }: Scene): Command[] {
  const feature = featureSchema.parse({
    name: "Fire",
    kind: "hazard",
    activity: { aim: "foe", steps: [{ kind: "condition", name: "Singed" }] },
  });
  const zones: ZoneTerms[] = [
    { name: "Fire", look: "fire", secret: false, feature },
    { name: "Smoke", look: "smoke", secret: false },
    { name: "Rubble", look: "rough", secret: false },
  ];
  return plots.slice(0, posts.length / SKIRMISH).flatMap((corner, index): Command[] => {
    const points = [4.5, 9.5].map((y) => plus(corner, { x: 3, y }));
    const cells = [5, 6, 7].flatMap((x) => [10, 11].map((y) => plus(corner, { x, y })));
    return [
      { type: "paintGround", height: 10, points, width: 2, snap: true },
      { type: "prepareZone", zone: inTurn(zones, index), cells },
    ];
  });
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

function withToken(state: State, cast: Cast, post: Post, turn: number): State {
  const placed =
    post.side === "party"
      ? withHero(state, post, inTurn(cast.party, turn))
      : withFoe(state, post, inTurn(cast.foes, turn));
  const tokens = idOfNewest(rowsIn(placed.tokens, openEncounter(placed).id));
  return executeAll(placed, { type: "face", tokens, facing: post.facing });
}

function withHero(state: State, { at }: Post, profile: Profile): State {
  const joined = executeAll(state, {
    type: "addCharacters",
    role: "party",
    profiles: [profile],
  });
  return executeAll(joined, { type: "placeParty", characters: idOfNewest(partyOf(joined)), at });
}

function withFoe(state: State, { at }: Post, profile: Profile): State {
  return executeAll(state, { type: "placeFoes", profile, at });
}

const idOfNewest = (rows: readonly { id: string }[]) => rows.slice(-1).map(({ id }) => id);

function inTurn<Item>(items: Item[], turn: number): Item {
  return items[turn % items.length]!;
}
