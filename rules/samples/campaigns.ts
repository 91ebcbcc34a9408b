import { brineWorks } from "./encounters/brine-works";
import { cliffPath } from "./encounters/cliff-path";
import { crookedLantern } from "./encounters/crooked-lantern";
import { drownedCrypt } from "./encounters/drowned-crypt";
import { greenHollow } from "./encounters/green-hollow";
import { kingsCrypt } from "./encounters/kings-crypt";
import { reaversStockade } from "./encounters/reavers-stockade";
import { saltWagon } from "./encounters/salt-wagon";
import { standingStones } from "./encounters/standing-stones";
import { sunkenHall } from "./encounters/sunken-hall";
import { tollBridge } from "./encounters/toll-bridge";
import type { Sample } from "./sample";
import { HEXES, SQUARES } from "./sketch";

export const martialSample: Sample = {
  name: "The Toll Road",
  seed: 372,
  encounters: [
    tollBridge,
    crookedLantern,
    drownedCrypt,
    cliffPath(SQUARES, { fighter: "Raider", archer: "Bandit archer" }),
  ],
};

export const dynamicSample: Sample = {
  name: "Moonrise",
  seed: 2,
  encounters: [
    standingStones,
    reaversStockade,
    sunkenHall,
    kingsCrypt(HEXES, { guide: "Bandit", dead: "Skeleton soldier", priest: "Cultist" }),
    cliffPath(HEXES, { fighter: "Bandit", archer: "Bandit archer" }),
  ],
};

export const classicSample: Sample = {
  name: "The Salt Way",
  seed: 2,
  encounters: [
    saltWagon,
    brineWorks,
    cliffPath(SQUARES, { fighter: "Goblin", archer: "Kobold" }),
    greenHollow,
  ],
};
