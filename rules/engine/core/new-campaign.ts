import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { campaignSchema } from "../../records/campaign";
import type { BattleMap, Encounter } from "../../records/encounter";
import { emptyTables } from "../../records/tables";
import type { Game } from "./game";
import type { State } from "./state";

export function blankMap(kind: BattleMap["grid"]["kind"]): BattleMap {
  return {
    size: { width: 32, height: 18 },
    grid: { kind, size: 1, origin: { x: 0, y: 0 } },
    ground: "grass",
  };
}

export const FIRST_ENCOUNTER = { id: "encounter-1", name: "First encounter" };

export function newCampaign(game: Game, name: string, seed: number): State {
  const encounter: Encounter = {
    ...FIRST_ENCOUNTER,
    order: 0,
    notes: "",
    map: blankMap(game.standard.grid),
  };
  const campaign = campaignSchema.parse({
    id: "campaign",
    name,
    game: game.id,
    rules: [...game.standard.rules],
    settings: {},
    diagonals: game.standard.diagonals,
    typedDice: [],
    seating: [],
    encounter: encounter.id,
    day: 1,
  });
  const generator = xoroshiro128plus(seed);
  // The first draws from neighbouring seeds are alike.
  generator.jump();
  return {
    ...emptyTables(),
    game,
    campaign: new Map([[campaign.id, campaign]]),
    counters: new Map([["counters", { id: "counters", generator: [...generator.getState()], nextId: 2 }]]),
    encounters: new Map([[encounter.id, encounter]]),
  };
}
