import { crookedLantern } from "./crooked-lantern";
import { drownedCrypt } from "./drowned-crypt";
import { reaversStockade } from "./reavers-stockade";
import type { Sample } from "./sample";
import { standingStones } from "./standing-stones";
import { sunkenHall } from "./sunken-hall";
import { tollBridge } from "./toll-bridge";

export const martialSample: Sample = {
  name: "The Toll Road",
  seed: 372,
  encounters: [tollBridge, crookedLantern, drownedCrypt],
};

export const dynamicSample: Sample = {
  name: "Moonrise",
  seed: 2,
  encounters: [standingStones, reaversStockade, sunkenHall],
};
