import { expect, test } from "vitest";
import { profile } from "../../../records/character";
import { Luck } from "../../../testing/luck";
import { playAtRandom } from "../../../testing/random-play";
import { classic } from "..";
import { stockSpells } from "./spell-list";

const SLOTS = { name: "Spellcasting", slots: { counts: Array(9).fill(4), refill: "day" } };
const GRIDS = ["square", "hex-pointy", "hex-flat"];

test.each([15, 20, 34])(
  "casters in random play keep the invariants, with seed %i",
  async (seed) => {
    await classic.loadLibrary();
    const luck = new Luck(seed);
    const played = stockSpells().filter(({ activity }) => activity?.steps.length !== 0);
    const caster = (name) =>
      profile({
        name,
        sheet: { maxHp: 90, level: 9, kind: "Humanoid" },
        features: [SLOTS, ...new Set(Array.from({ length: 25 }, () => luck.pick(played)))],
      });
    const party = ["First", "Second", "Third"].map(caster);
    const { seen } = playAtRandom({
      game: classic,
      party,
      foes: [caster("Rival")],
      seed,
      commands: 400,
      grid: GRIDS[seed % 3],
    });
    expect([...seen].some((id) => id.startsWith("feature:"))).toBe(true);
  },
  60_000,
);
