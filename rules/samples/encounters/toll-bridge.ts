import type { SampleEncounter } from "../sample";
import { SQUARES, toolsOn } from "../sketch";

const { room, paint, pave, mire, low, window, openDoor, door, props, scatter } = toolsOn(SQUARES);

export const tollBridge: SampleEncounter = {
  name: "Raid at the toll bridge",
  notes: [
    "Raiders have stopped a carter at the toll house. Wren has one of them busy, and his back is unguarded.",
    "Drag Brannoc to the far side of that raider for a flank from behind.",
    "Isolde can shoot the raider behind the crates, but he has cover, and a miss may hit the carter.",
    "The chief is counting coin indoors. Reveal him when the first raider falls.",
  ],
  map: { size: { width: 23, height: 13 }, grid: SQUARES, ground: "grass" },
  drawing: [
    paint("dirt", 3.4, [5, 0], [3.2, 3.5], [4.6, 7.5], [3.6, 10.5], [2, 13]),
    paint("dirt", 2.2, [0, 7.2], [7, 7], [12, 7.2], [17, 7], [20, 7.2], [23, 8.4]),
    paint("dirt", 4, [11, 7], [13.5, 7.6]),
    paint("dirt", 1.3, [15.5, 7], [16.5, 6], [16.5, 5]),
    paint("dirt", 2, [13, 8.5], [14.5, 9.6], [16.6, 9.4]),
    mire("water", 2.4, [5, 0], [3.2, 3.5], [4.6, 7.5], [3.6, 10.5], [2, 13]),
    pave("planks", 1, [2, 6], [5, 6], [5, 7], [2, 7]),
    low([2, 6], [6, 6]),
    low([2, 8], [6, 8]),
    room("planks", [14, 1], [18, 4]),
    room("flagstone", [19, 1], [20, 3]),
    openDoor([16, 5], [17, 5]),
    door([19, 2], [19, 3]),
    window([14, 2], [14, 4]),
    window([18, 5], [19, 5]),
    props("table", 1.3, [16, 2]),
    props("crate", 0.9, [20, 1], [20, 3], [19, 4], [13, 9], [13, 10]),
    scatter("crate", 0.6, [14.4, 10.6], [19.5, 1.5], [20.4, 4.5]),
    low([18, 10], [18, 9], [22, 9], [22, 12], [18, 12], [18, 11]),
    scatter("tree", 3, [8.5, 1.5], [0.5, 1.5], [6.5, 11.9]),
    scatter("tree", 2.2, [11.2, 0.7], [0.5, 10.3], [9.1, 12.4], [22.4, 5.4], [22.5, 0.6]),
    scatter("tree", 1.4, [6.7, 3.4], [1.4, 3.9], [15.4, 12.5], [20.5, 10.9], [12.6, 1.6]),
    props("boulder", 1.1, [10, 3], [11, 11]),
    scatter("boulder", 0.6, [11.2, 3.9], [5.4, 9.9], [3.2, 2], [2.1, 9], [12.2, 11.9]),
  ],
  party: [
    [10, 8],
    [10, 6],
    [7, 9],
    [7, 6],
  ],
  others: [
    {
      stock: "Raider",
      at: [
        [11, 6],
        [14, 9],
        [15, 6],
      ],
      looksAt: [0, 7],
    },
    { stock: "Bandit archer", at: [[14, 3]] },
    { stock: "Raider chief", at: [[17, 2]], presence: "staged", wave: { name: "Indoors" } },
    { stock: "Bandit", as: { name: "Carter", icon: "farmer", side: "neutral" }, at: [[16, 9]] },
  ],
};
