import type { SampleEncounter } from "../sample";
import { SQUARES, toolsOn } from "../sketch";

const { paint, mire, low, props, scatter } = toolsOn(SQUARES);

export const greenHollow: SampleEncounter = {
  name: "The green hollow",
  notes: [
    "The buyer is a young dragon with a larder to cure. Its kobolds keep a bear, which makes two attacks in one action.",
    "The dragon’s breath is a cone with a Constitution save, and may come back on each of its turns. Expect death saves.",
    "For a grimmer fight, pick a preset with Martial Realism on the Rules screen first.",
  ],
  map: { size: { width: 23, height: 13 }, grid: SQUARES, ground: "grass" },
  drawing: [
    paint("dirt", 1.8, [0, 3], [5, 4.6], [9, 6.6], [13, 6.4]),
    paint("dirt", 6, [14, 6], [17.5, 6.6]),
    mire("water", 3.6, [20, 4.4], [21, 7], [19.6, 9.6]),
    mire("rubble", 1.6, [10, 9.4], [12, 10.4]),
    low([12, 2], [12, 5]),
    low([12, 8], [14, 8]),
    props("crate", 0.9, [16, 3], [17, 3], [16, 10]),
    props("boulder", 1.1, [8, 3], [7, 8], [14, 11]),
    scatter("boulder", 0.6, [9.3, 2.6], [6.2, 9.2], [18.2, 11.6]),
    scatter("tree", 3, [1.6, 11], [6, 0.6], [21.6, 0.8], [9, 12.6]),
    scatter("tree", 2.2, [0.8, 7.4], [4.6, 12], [15, 0.4], [22, 12.2], [10, 0.4]),
    scatter("tree", 1.4, [1.4, 0.6], [18.2, 0.9], [3.6, 8.6]),
  ],
  party: [
    [5, 5],
    [4, 3],
    [4, 5],
    [2, 4],
  ],
  others: [
    {
      stock: "Kobold",
      at: [
        [12, 3],
        [13, 8],
        [15, 4],
      ],
    },
    { stock: "Brown Bear", at: [[13, 5]] },
    { stock: "Green Dragon Wyrmling", at: [[18, 7]] },
  ],
};
