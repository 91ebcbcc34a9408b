import { expect, test } from "vitest";
import { playAtRandom } from "../../testing/random-play";
import { dynamic } from ".";
import { heroes } from "./stock";

const combinations = ["weapon-techniques", "injury", "impairment"].reduce(
  (sets, id) => sets.flatMap((set) => [set, [...set, id]]),
  [[]],
);

test.each(combinations.map((rules, seed) => ({ rules, seed })))(
  "random play holds with $rules",
  ({ rules, seed }) => {
    const { seen } = playAtRandom({
      game: dynamic,
      party: heroes(),
      seed,
      commands: 300,
      grid: "hex-pointy",
      rules,
    });
    expect(seen).toContain("strike");
  },
);
