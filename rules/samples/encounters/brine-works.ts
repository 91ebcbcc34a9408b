import type { Command } from "../../commands";
import type { SampleEncounter } from "../sample";
import { pointAt, type Spot, SQUARES, toolsOn } from "../sketch";

const { room, corridor, mire, low, door, openDoor, secretDoor, props, scatter, pin } = toolsOn(SQUARES);

const lamp = (spot: Spot): Command => ({ type: "placeLight", at: pointAt(spot), bright: 20, dim: 40 });

export const brineWorks: SampleEncounter = {
  name: "The brine works",
  notes: [
    "The goblins sold the salt to whoever has reopened the old works. Two lamps burn, and the rest is dark.",
    "Tamsin, Corvin and the dead have darkvision. Hesper and Ilex attack with disadvantage into the dark, until someone lights a torch.",
    "Corvin’s mace does double damage to skeletons. The ghoul is hidden in the flooded gallery, and comes in by the secret door.",
  ],
  map: { size: { width: 23, height: 13 }, grid: SQUARES },
  drawing: [
    room("planks", [1, 2], [4, 6]),
    room("flagstone", [7, 1], [15, 8]),
    corridor("planks", [4, 4], [7, 4]),
    room("flagstone", [18, 1], [21, 5]),
    corridor("flagstone", [15, 3], [18, 3]),
    room("dirt", [13, 10], [21, 11]),
    corridor("dirt", [20, 5], [20, 10]),
    corridor("dirt", [14, 8], [14, 10]),
    openDoor([7, 4], [7, 5]),
    door([18, 3], [18, 4]),
    secretDoor([14, 9], [15, 9]),
    mire("water", 1.7, [10, 7], [13, 7]),
    mire("water", 1.6, [16.5, 11], [19, 11]),
    low([9, 6], [14, 6]),
    props("pillar", 1, [9, 2], [13, 2]),
    props("crate", 0.9, [1, 2], [2, 2], [7, 8], [21, 1], [21, 2]),
    scatter("table", 1.3, [19.5, 1.8]),
    scatter("boulder", 0.6, [21.4, 11.4], [15.3, 1.6]),
    lamp([3.5, 2.5]),
    lamp([7.5, 1.5]),
    pin([19.5, 2.8], "The ledger on the table names the buyer: the reeve of the next town."),
    { type: "setLight", light: "dark" },
    { type: "setFog", mode: "sight" },
  ],
  traps: [{ stock: "Spiked pit", at: [16, 3] }],
  party: [
    [4, 4],
    [3, 5],
    [3, 3],
    [2, 4],
  ],
  others: [
    {
      stock: "Skeleton",
      at: [
        [11, 3],
        [12, 5],
        [15, 7],
        [19, 4],
      ],
    },
    { stock: "Ghoul", at: [[15, 10]], presence: "hidden" },
  ],
};
