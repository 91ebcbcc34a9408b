import { expect, test } from "vitest";
import { stage } from "../../../games/martial/testing";

const onGuard = () =>
  stage("r A s", { rules: ["counterattack"] })
    .turnOf("A")
    .act("A", "counter", "r")
    .turnOf("r");

test("the +2 Defense is against the named foe alone", () => {
  expect(["r", "s"].map((foe) => onGuard().preview(foe, "A").check.difficulty)).toEqual([11, 9]);
});

test("a miss earns +2 to hit and to damage, for the next turn only", () => {
  const fight = onGuard()
    .attack("r", "A", { dice: [4, 5] })
    .turnOf("A");
  expect(fight.preview("A", "r")).toMatchObject({ check: { bonus: 3 }, notes: ["Damage 1d6+3"] });
  expect(fight.preview("A", "r", { switches: { "attack:Riposte": false } }).notes).toEqual(["Damage 1d6+1"]);
  expect(fight.preview("A", "s").check.bonus).toBe(1);
  expect(fight.turnOf("A").preview("A", "r").check.bonus).toBe(1);
});

test("a hit earns nothing", () => {
  expect(
    onGuard()
      .attack("r", "A", { dice: [5, 5, 1] })
      .has("A", "riposte"),
  ).toBe(false);
});
