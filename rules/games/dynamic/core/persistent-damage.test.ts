import { expect, test } from "vitest";
import { mark, stage } from "../testing";

test("it comes as the victim's turn ends, until a flat 15", () => {
  const fight = mark(stage("A r").turnOf("A"), "A", "persistent-fire").turnOf("r", { dice: [4, 14] });
  expect([fight.get("A").status.hp, fight.has("A", "persistent-fire")]).toEqual([26, true]);
  fight.turnOf("A").turnOf("r", { dice: [2, 15] });
  expect([fight.get("A").status.hp, fight.has("A", "persistent-fire")]).toEqual([24, false]);
});
