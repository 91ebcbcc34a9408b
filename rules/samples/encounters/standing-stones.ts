import type { SampleEncounter } from "../sample";
import { HEXES, ring, type Spot, toolsOn } from "../sketch";

const { paint, pave, mire, low, props, scatter, pen } = toolsOn(HEXES);

const ALTAR: Spot = [14, 6.93];

export const standingStones: SampleEncounter = {
  name: "The standing stones",
  notes: [
    "A cultist has hired bandits to hold the ring until moonrise. She keeps the altar between herself and the party.",
    "The stones block sight and shots, and the brook is difficult ground. Try a technique that pushes someone into it.",
    "Four wolves and the orc who keeps them wait in the eastern trees, and come by themselves in the second round.",
  ],
  map: { size: { width: 24, height: 13.5 }, grid: HEXES, ground: "grass" },
  drawing: [
    paint("dirt", 1.6, [0, 4.6], [4, 5.4], [7, 7.2], [11, 6.9]),
    paint("dirt", 1.2, [17, 8], [20, 9], [21.5, 11.5], [24, 12.2]),
    paint("dirt", 6.4, ALTAR),
    paint("dirt", 2.4, [0, 9], [3.5, 9.4], [6, 11.8], [10, 12.2], [12, 13.5]),
    mire("water", 1.6, [0, 9], [3.5, 9.4], [6, 11.8], [10, 12.2], [12, 13.5]),
    mire("water", 3, [4.6, 10.6], [6, 11.4]),
    pave("flagstone", 3, ALTAR),
    pen("#cfe3f0", ...ring(ALTAR, 2.2, 40)),
    props("pillar", 1, ALTAR),
    props("boulder", 1.3, ...ring(ALTAR, 4, 12).filter((_, index) => index % 6 !== 0)),
    mire("rubble", 1.5, [6.2, 2.4], [7.8, 2]),
    low([3.6, 3.2], [5.6, 3.4], [5.8, 1.2]),
    low([8.6, 1], [8.8, 3], [7.6, 3.2]),
    scatter("tree", 3, [1.2, 1.2], [22.4, 2], [1, 12.4], [19.6, 0.5]),
    scatter("tree", 2.2, [23.4, 5], [18.4, 12.8], [3.6, 0.4], [23.4, 9], [11, 0.4]),
    scatter("tree", 1.3, [20.2, 3], [16.2, 13], [0.6, 7], [3.2, 13], [8.6, 10.4]),
    scatter("boulder", 0.55, [2.4, 8], [7.2, 13], [7, 1.4], [19.6, 10.8], [12.2, 12.2]),
  ],
  party: [
    [10, 6.9],
    [8.5, 6.1],
    [6.5, 7.8],
    [8.5, 7.8],
  ],
  others: [
    {
      stock: "Bandit",
      at: [
        [11, 6.9],
        [12.5, 4.3],
        [13, 8.7],
      ],
    },
    { stock: "Bandit archer", at: [[15.5, 4.3]] },
    { stock: "Cultist", at: [[15, 6.9]] },
    {
      stock: "Wolf",
      at: [
        [21, 5.2],
        [21, 6.9],
        [20.5, 7.8],
        [20.5, 6.1],
      ],
      presence: "staged",
      wave: { name: "Wolves", round: 2 },
    },
    { stock: "Orc reaver", at: [[19, 8.7]], presence: "staged", wave: { name: "Wolves", round: 2 } },
  ],
};
