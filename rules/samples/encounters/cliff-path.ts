import type { Grid } from "../../geometry";
import type { SampleEncounter } from "../sample";
import { type Spot, toolsOn } from "../sketch";

const SHORE: Spot[] = [
  [0.5, 11],
  [5, 11.2],
  [9, 10.6],
  [14, 10.8],
  [18, 11.4],
  [23.5, 11],
];

/** Every game has this one, on its own grid and with two of its stock foes. */
export function cliffPath(grid: Grid, foes: { fighter: string; archer: string }): SampleEncounter {
  const { paint, pave, raise, mire, scatter, pin } = toolsOn(grid);
  return {
    name: "The cliff path",
    notes: [
      "An ambush where the road runs along the sea cliff. Push someone over the edge: the card tells of the fall before you roll.",
      "The archers stand on a ledge 15 ft up. It can be climbed anywhere at double cost, or walked up by the steps at its eastern end.",
    ],
    map: { size: { width: 24, height: 13.5 }, grid, ground: "grass" },
    drawing: [
      paint("dirt", 2.4, [0, 6.6], [6, 6.4], [11, 7.2], [16, 6.8], [24, 6.2]),
      raise(-30, 5, ...SHORE),
      raise(-30, 3, [0.5, 13], [23.5, 13]),
      raise(15, 5, [7.5, 1.5], [11, 2.6], [15.5, 2.4]),
      raise(10, 2, [18.5, 0.6], [18.5, 3]),
      raise(5, 2, [20.4, 0.6], [20.4, 3.4]),
      pave("rubble", 5, ...SHORE),
      paint("water", 3, [0, 12.8], [5, 13], [11, 12.4], [17, 13], [24, 12.7]),
      mire("rubble", 1.5, [12.4, 5.9], [13.6, 5.8]),
      scatter("boulder", 1, [12.5, 5.6], [7.4, 11], [19.6, 11.2]),
      scatter("boulder", 0.6, [3.2, 11.2], [14.6, 10.6], [5.2, 4.6]),
      scatter("tree", 2.4, [1.6, 2], [3.4, 1.3], [22.6, 1.6]),
      scatter("tent", 2, [8.6, 1.4]),
      scatter("campfire", 1, [11.2, 1.4]),
      scatter("barrel", 0.8, [13.4, 0.6], [14.2, 0.7]),
      pin(
        [10.5, 10.5],
        "The last traveller to refuse the toll lies here, with 40 silver pieces in one boot.",
      ),
    ],
    party: [
      [8.5, 6.5],
      [7.5, 7.5],
      [4.5, 6.5],
      [5.5, 5.5],
    ],
    others: [
      {
        stock: foes.fighter,
        at: [
          [11.5, 7.5],
          [13.5, 7.5],
          [15.5, 6.5],
        ],
      },
      {
        stock: foes.archer,
        at: [
          [10.5, 3.5],
          [14.5, 3.5],
        ],
      },
    ],
  };
}
