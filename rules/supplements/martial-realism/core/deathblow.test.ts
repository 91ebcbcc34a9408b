import { expect, test } from "vitest";
import { damage, healing, stage } from "../../../games/martial/testing";

const downed = () => stage("A r").run(damage("r", 8));

test("at 0 HP nobody acts", () => {
  expect(downed().offer("r", "attack").barred).toBe("r is down.");
});

test("an attack on the fallen kills with no dice and no question", () => {
  const fight = downed();
  expect(fight.odds("A", "r").kill).toBe(1);
  expect(fight.attack("A", "r").get("r").status.posture).toBe("dead");
  expect(fight.asked).toEqual([]);
});

test.each([
  ["yes", "dead"],
  ["no", "down"],
])("other damage is put to the GM: %s leaves them %s", (answer, posture) => {
  expect(
    downed()
      .run(damage("r", 1), { picks: [answer] })
      .get("r").status.posture,
  ).toBe(posture);
});

test("healing wakes the fallen, still prone, but not the dead", () => {
  const fight = downed().run(healing("r", 1));
  expect(fight.get("r").status.posture).toBe("prone");
  expect(fight.act("r", "stand-up").get("r").status.posture).toBe("standing");
  expect(downed().attack("A", "r").run(healing("r", 5)).get("r").status).toMatchObject({
    hp: 0,
    posture: "dead",
  });
});
