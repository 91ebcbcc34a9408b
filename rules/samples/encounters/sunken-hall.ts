import type { SampleEncounter } from "../sample";
import { HEXES, ring, toolsOn } from "../sketch";

const { room, corridor, pave, mire, props, scatter, pen } = toolsOn(HEXES);

export const sunkenHall: SampleEncounter = {
  name: "The sunken hall",
  notes: [
    "Whom the reavers serve: a young dragon, in a hall that the river has broken into. This fight is meant to be too much: open the forecast, and see what it takes to give the party a chance.",
    "The planks are the only dry way over. The southern tunnel is longer, but comes out on the dragon’s flank.",
    "A wraith is staged in the northern vault. Reveal it only if they touch the crates.",
  ],
  map: { size: { width: 27, height: 15.2 }, grid: HEXES },
  drawing: [
    room("dirt", [1.5, 6.1], [5, 8.7]),
    room("dirt", [2, 5.2], [4.5, 9.5]),
    room("flagstone", [8, 5.2], [22.5, 9.5]),
    room("flagstone", [16.5, 2.6], [24, 12.1]),
    room("flagstone", [22, 5.2], [25.5, 9.5]),
    corridor("dirt", [5, 6.9], [8, 6.9]),
    room("planks", [6, 1.7], [11.5, 2.6]),
    room("planks", [6.5, 0.9], [11, 1.7]),
    corridor("flagstone", [10, 5.2], [8.5, 2.6]),
    room("dirt", [7.5, 12.1], [12, 13.9]),
    corridor("dirt", [3.5, 9.5], [5.5, 13], [8.5, 13]),
    corridor("dirt", [11.5, 13], [15.5, 13], [16, 12.1], [18, 12.1]),
    mire("water", 2.4, [13.6, 6.2], [13, 7.4], [14, 8.6]),
    mire("water", 1.5, [9.2, 13.1], [10.2, 13]),
    mire("rubble", 1.7, [22, 11.5], [23.2, 11.4], [23.2, 10.4]),
    mire("rubble", 1.5, [17.6, 3.3], [18.8, 3.2]),
    pave("planks", 1, [12, 6.9], [15, 6.9]),
    pen("#5b3a2a", ...ring([22, 6.93], 2.05, 40)),
    pen("#5b3a2a", ...ring([22, 6.93], 2.3, 40)),
    props(
      "pillar",
      1,
      [9, 5.2],
      [11, 5.2],
      [9.5, 9.5],
      [11.5, 9.5],
      [17.5, 4.3],
      [20.5, 4.3],
      [23.5, 4.3],
      [18, 10.4],
      [21, 10.4],
    ),
    props("crate", 0.9, [6.5, 0.9], [7.5, 0.9], [10.5, 0.9], [11, 1.7], [25, 6.9], [24.5, 7.8], [24.5, 6.1]),
    scatter("boulder", 0.8, [23.4, 11.6], [17.4, 2.8], [2, 5.4], [11.6, 13.7]),
    scatter("boulder", 0.5, [22.3, 12], [4.4, 9.2], [8, 12.3]),
  ],
  party: [
    [5, 6.9],
    [4.5, 7.8],
    [3.5, 6.1],
    [3, 6.9],
  ],
  others: [
    {
      stock: "Skeleton soldier",
      at: [
        [16, 6.9],
        [16.5, 6.1],
        [16.5, 7.8],
      ],
    },
    { stock: "Young dragon", at: [[22, 6.9]] },
    { stock: "Wraith", at: [[9, 1.7]], presence: "staged", wave: { name: "In the vault" } },
  ],
};
