import { dynamicSample, martialSample } from "../../assets/samples";
import { heroes as dynamicHeroes } from "../../rules/dynamic/stock";
import type { State } from "../../rules/engine/records/state";
import { gameNamed } from "../../rules/games";
import { heroes as martialHeroes } from "../../rules/martial/stock";
import { buildSample } from "./build-sample";

const SAMPLES = [
  { game: "martial", heroes: martialHeroes, sample: martialSample },
  { game: "dynamic", heroes: dynamicHeroes, sample: dynamicSample },
];

export function sampleCampaign(gameId: string): State {
  const found = SAMPLES.find(({ game }) => game === gameId);
  if (!found) throw new Error("That game has no sample campaign.");
  return buildSample(gameNamed(gameId), found.heroes(), found.sample);
}
