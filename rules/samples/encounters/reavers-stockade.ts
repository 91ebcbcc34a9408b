import type { SampleEncounter } from "../sample";
import { HEXES, toolsOn } from "../sketch";

const { room, paint, pave, mire, wall, low, window, door, openDoor, secretDoor, props, scatter } =
  toolsOn(HEXES);

export const reaversStockade: SampleEncounter = {
  name: "The reavers’ stockade",
  notes: [
    "The cultist’s letters lead to this fort. The gate is shut, and goblins watch the bridge through the slits beside it.",
    "The moat is difficult ground. A loose stake in the south wall is a secret door.",
    "The ogre is staged in the long hut, and wakes in the third round.",
  ],
  map: { size: { width: 26, height: 14.6 }, grid: HEXES, ground: "grass" },
  drawing: [
    paint("dirt", 1.8, [0, 9], [3, 7.4], [6, 6.9], [13, 6.9]),
    paint("dirt", 2.8, [10, 0], [7.6, 3.5], [7.6, 10.5], [10.5, 14.6]),
    mire("water", 1.9, [10, 0], [7.6, 3.5], [7.6, 10.5], [10.5, 14.6]),
    paint("dirt", 5, [14, 5], [21, 4.4], [21.5, 9.6], [14, 9.4], [14, 5], [18, 7]),
    pave("planks", 1, [6, 6.9], [10, 6.9]),
    pave("planks", 1, [5.5, 7.8], [9.5, 7.8]),
    wall(
      [10.75, 7.4],
      [10.75, 4],
      [13.2, 1.3],
      [22.8, 1.3],
      [24.8, 3.8],
      [24.8, 10.6],
      [22.6, 13.4],
      [13.2, 13.4],
      [10.75, 10.4],
      [10.75, 7.4],
    ),
    door([10.75, 6.4], [10.75, 8.2]),
    window([10.75, 4.6], [10.75, 5.7]),
    window([10.75, 9], [10.75, 10]),
    secretDoor([15, 13.4], [16, 13.4]),
    room("planks", [18, 2.6], [22.5, 5.2]),
    room("planks", [20, 9.5], [22.5, 11.3]),
    openDoor([19, 5.774], [19.5, 5.485]),
    door([20.5, 10.104], [20.5, 10.681]),
    low([13, 11], [17.6, 11], [17.6, 13.4]),
    props("table", 1.3, [16, 6.9], [21.5, 2.6]),
    props("crate", 0.9, [13.5, 2.6], [14.5, 2.6], [13, 3.5], [24, 6.9], [23.5, 7.8], [22, 10.4]),
    scatter("crate", 0.6, [15.4, 2.2], [24.1, 8.6], [18.4, 12.6]),
    scatter("tree", 3, [1.4, 1.6], [4.6, 13.4], [1, 12.6]),
    scatter("tree", 2.1, [4.4, 0.8], [0.5, 4.6], [25.4, 0.6], [25.4, 14]),
    scatter("tree", 1.3, [5, 3.4], [6.8, 14], [4.8, 10.6]),
    scatter("boulder", 1, [3.5, 4.6], [2.5, 10.6]),
    scatter("boulder", 0.5, [4.3, 5.1], [6.2, 11.6], [11.2, 1.4]),
  ],
  party: [
    [5, 6.9],
    [4.5, 7.8],
    [3.5, 6.1],
    [2.5, 7.8],
  ],
  others: [
    {
      stock: "Goblin skulker",
      at: [
        [11, 5.2],
        [11.5, 9.5],
        [14, 3.5],
      ],
    },
    {
      stock: "Orc reaver",
      at: [
        [13, 6.9],
        [17, 6.9],
        [16.5, 7.8],
      ],
    },
    { stock: "Wolf", at: [[15, 12.1]] },
    { stock: "Ogre", at: [[20, 3.5]], presence: "staged", wave: { name: "In the long hut" } },
  ],
};
