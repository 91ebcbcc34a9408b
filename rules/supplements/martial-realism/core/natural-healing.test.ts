import { expect, test } from "vitest";
import { mark, stage } from "../../../games/martial/testing";

test("a day heals 1 HP, or 2 in bed, and nobody is left lying", () => {
  const fight = stage("A B", { sheets: { A: { hp: 0 }, B: { hp: 2 } } }).run(mark("B", "prone"));
  fight.run({ type: "rest", days: 3, kinds: { B: "bed-rest" } });
  expect(fight.get("A").status).toMatchObject({ hp: 3, posture: "standing" });
  expect(fight.get("B").status).toMatchObject({ hp: 8, posture: "standing" });
});
