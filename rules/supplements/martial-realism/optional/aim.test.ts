import { expect, test } from "vitest";
import { damage, move, stage } from "../../../games/martial/testing";

const aiming = () =>
  stage("r A s", { rules: ["aim", "all-out-defense"] })
    .turnOf("A")
    .act("A", "aim", "r");
const bonus = (fight, target = "r") => fight.preview("A", target).modifier("attack:Aim")?.value;

test("it counts against one target, and a new target starts over", () => {
  const fight = aiming().turnOf("A").act("A", "aim", "r");
  expect([bonus(fight), bonus(fight, "s")]).toEqual([2, undefined]);
  fight.turnOf("A").act("A", "aim", "s");
  expect([bonus(fight), bonus(fight, "s")]).toEqual([undefined, 1]);
});

test("it leaves a step that turn, and full movement the next", () => {
  expect(() => aiming().run(move("A", 1, 2))).toThrow("Aiming: 5 ft at most");
  expect(
    bonus(
      aiming()
        .turnOf("A")
        .run(move("A", 1, 3)),
    ),
  ).toBe(1);
});

test("an attack, another action or an idle turn ends it", () => {
  expect(
    bonus(
      aiming()
        .turnOf("A")
        .attack("A", "r", { dice: [1, 2] }),
    ),
  ).toBeUndefined();
  expect(bonus(aiming().turnOf("A").act("A", "defend"))).toBeUndefined();
  expect(bonus(aiming().turnOf("A").turnOf("A"))).toBeUndefined();
});

test("a hit calls for Willpower against 10 or the damage", () => {
  expect(bonus(aiming().run(damage("A", 1), { dice: [5, 5] }))).toBe(1);
  expect(bonus(aiming().run(damage("A", 11), { dice: [5, 5] }))).toBeUndefined();
});
