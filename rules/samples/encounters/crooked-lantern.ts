import type { SampleEncounter } from "../sample";
import { SQUARES, toolsOn } from "../sketch";

const { room, paint, pave, mire, low, window, door, openDoor, lockedDoor, secretDoor, props, scatter } =
  toolsOn(SQUARES);

export const crookedLantern: SampleEncounter = {
  name: "The Crooked Lantern",
  notes: [
    "The raiders sell their plunder at this inn. The bandits at the tables fight as soon as anyone asks about the toll money.",
    "Tables and the bar give cover, and cost 5 ft to climb over.",
    "A knight waits in the locked back room, and leaves by the secret door if things go badly. Two more bandits are staged in the stable.",
  ],
  map: { size: { width: 25, height: 14 }, grid: SQUARES, ground: "grass" },
  drawing: [
    paint("dirt", 2.4, [0, 11.6], [6, 12.4], [13, 12.2], [19, 12.4], [25, 11.4]),
    paint("dirt", 4.4, [20.4, 6.6], [20.6, 10.5]),
    mire("water", 2, [1.2, 6.2], [1.6, 7.2], [1.1, 8]),
    pave("flagstone", 1, [8, 10], [11, 10]),
    room("planks", [4, 4], [15, 9]),
    room("flagstone", [4, 1], [8, 3]),
    room("planks", [9, 1], [11, 3]),
    room("planks", [12, 1], [15, 3]),
    room("dirt", [18, 1], [23, 4]),
    openDoor([9, 10], [10, 10]),
    openDoor([11, 10], [10, 10]),
    openDoor([5, 4], [6, 4]),
    door([10, 4], [11, 4]),
    lockedDoor([14, 4], [15, 4]),
    secretDoor([16, 2], [16, 3]),
    door([16, 7], [16, 8]),
    door([20, 5], [22, 5]),
    window([5, 10], [7, 10]),
    window([13, 10], [15, 10]),
    window([4, 7], [4, 9]),
    window([6, 1], [7, 1]),
    low([4, 6], [8, 6], [8, 5]),
    low([20, 1], [20, 3]),
    low([22, 1], [22, 3]),
    low([24, 5], [24, 10]),
    props("pillar", 0.7, [9, 6], [12, 6]),
    scatter("table", 1.5, [6, 8], [14, 8], [14, 2], [7, 2]),
    props("table", 1.1, [11, 7], [14, 5]),
    props("crate", 0.9, [4, 1], [4, 2], [9, 1], [10, 1], [11, 1], [9, 2], [23, 5], [23, 6], [16, 9]),
    scatter("crate", 0.6, [22.5, 5.5], [4.5, 4.5], [17.4, 9.5], [18.5, 1.5]),
    scatter("tree", 3, [1.2, 1.6]),
    scatter("tree", 2, [0.5, 4], [24.5, 13.5], [1.5, 13.7]),
    scatter("tree", 1.2, [3, 9.8], [17, 0.6], [13.5, 10.7], [6.5, 10.7]),
    scatter("boulder", 0.6, [2.7, 6], [0.5, 9.3], [2.9, 6.7]),
  ],
  party: [
    [9, 10],
    [10, 10],
    [10, 11],
    [9, 11],
  ],
  others: [
    {
      stock: "Bandit",
      at: [
        [10, 7],
        [12, 8],
        [7, 7],
        [13, 5],
      ],
    },
    { stock: "Bandit archer", at: [[15, 6]] },
    { stock: "Knight", at: [[12, 2]], presence: "hidden" },
    {
      stock: "Bandit",
      at: [
        [19, 3],
        [22, 4],
      ],
      presence: "staged",
      wave: { name: "In the stable" },
    },
    { stock: "Bandit", as: { name: "Innkeeper", icon: "farmer", side: "neutral" }, at: [[6, 5]] },
  ],
};
