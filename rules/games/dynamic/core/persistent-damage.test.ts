import { expect, test } from "vitest";
import { mark, stage } from "../testing";

test("it comes as the victim's turn ends, until a flat 15", () => {
  const fight = mark(stage("A r").turnOf("A"), "A", "persistent-fire").turnOf("r", { dice: [4, 14] });
  expect([fight.get("A").status.hp, fight.has("A", "persistent-fire")]).toEqual([26, true]);
  fight.turnOf("A").turnOf("r", { dice: [2, 15] });
  expect([fight.get("A").status.hp, fight.has("A", "persistent-fire")]).toEqual([24, false]);
});

test("a feature can inflict any dice of it, and a lesser one does not replace them", () => {
  const acid = (amount) => ({
    stunt: { name: "Acid", activity: { aim: "foe", steps: [{ kind: "persistent", amount, type: "acid" }] } },
  });
  const fight = stage("A r")
    .turnOf("A")
    .act("A", "stunt", "r", acid("1d6+1d4+1"))
    .act("A", "stunt", "r", acid("1d4"));
  expect(
    fight
      .turnOf("r")
      .turnOf("A", { dice: [6, 4, 15] })
      .get("r").status.hp,
  ).toBe(19);
});
