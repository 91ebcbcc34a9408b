import type { Grid } from "../../geometry";
import { type SampleEncounter, TORCHBEARER } from "../sample";
import { toolsOn } from "../sketch";

/** For any game, on its own grid and with its own stock. */
export function kingsCrypt(
  grid: Grid,
  cast: { guide: string; dead: string; priest: string },
): SampleEncounter {
  const { room, corridor, raise, mire, props, scatter, pin } = toolsOn(grid);
  return {
    name: "The kings’ crypt",
    notes: [
      "It is dark down here, and the TV shows only what the party sees. The torchbearer lights the way. Right-click a hero to light another torch, and click a brazier to put it out.",
      "A pit is hidden at the end of the entrance passage. Click the pins to read them.",
    ],
    map: { size: { width: 24, height: 13.5 }, grid },
    drawing: [
      room("flagstone", [1.5, 4.5], [4.5, 8.5]),
      room("flagstone", [8.5, 3.5], [16.5, 9.5]),
      room("flagstone", [19.5, 3.5], [22.5, 9.5]),
      corridor("flagstone", [4.5, 6.8], [8.8, 6.8]),
      corridor("flagstone", [16.2, 6.8], [19.8, 6.8]),
      ...[10.5, 14.5].map((x) => corridor("flagstone", [x, 3.5], [x, 1.5])),
      ...[10.5, 14.5].map((x) => corridor("flagstone", [x, 9.5], [x, 11.5])),
      raise(5, 1, [22.2, 5.5], [22.2, 7.8]),
      mire("rubble", 1.4, [15.2, 8.8], [16, 8.4]),
      props("pillar", 1, [10.5, 5.2], [14.5, 5.2], [10.5, 8.4], [14.5, 8.4]),
      scatter("tomb", 1.8, [12.5, 6.7]),
      props("brazier", 0.9, [20.5, 4.4], [20.5, 8.6]),
      pin(
        [12.5, 4.4],
        "Cut into the floor: “We keep our watch.” The dead leave their niches if the tomb is touched.",
      ),
      pin([22.2, 5.5], "The king’s crown lies on the dais. The priest will trade it for his life."),
      { type: "placeLight", at: { x: 12.5, y: 8.6 }, bright: 5, dim: 15 },
      { type: "setLight", light: "dark" },
      { type: "setFog", mode: "sight" },
    ],
    traps: [{ stock: "Spiked pit", at: [7.5, 6.8] }],
    party: [
      [4.2, 6.8],
      [3.5, 5.5],
      [2.2, 6.8],
      [3.5, 7.8],
    ],
    others: [
      { stock: cast.priest, at: [[21.2, 6.8]] },
      {
        stock: cast.dead,
        at: [
          [10.5, 1.5],
          [14.5, 1.5],
          [10.5, 11.5],
          [14.5, 11.5],
        ],
        looksAt: [12.5, 6.8],
      },
      { stock: cast.guide, as: TORCHBEARER, at: [[3.2, 6.8]], hasTorch: true, looksAt: [12.5, 6.8] },
    ],
  };
}
