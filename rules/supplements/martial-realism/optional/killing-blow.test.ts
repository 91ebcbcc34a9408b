import { expect, test } from "vitest";
import { damage, stage } from "../../../games/martial/testing";

function postureAfter(amount, { soft = false, hp = 8, faces = [] } = {}) {
  const fight = stage("r", {
    rules: ["killing-blow"],
    settings: { "killing-blow.soft": soft },
    sheets: { r: { hp } },
  });
  fight.run(damage("r", amount), { dice: faces });
  expect(fight.asked).toEqual([]);
  return fight.get("r").status.posture;
}

test("one hit of max HP kills, and less only knocks out", () => {
  expect(postureAfter(8)).toBe("dead");
  expect(postureAfter(8, { hp: 0 })).toBe("dead");
  expect(postureAfter(7, { hp: 1 })).toBe("down");
});

test("the soft version allows a roll, up to current HP plus max HP", () => {
  expect(postureAfter(15, { soft: true, faces: [5, 5] })).toBe("down");
  expect(postureAfter(15, { soft: true, faces: [5, 4] })).toBe("dead");
  expect(postureAfter(16, { soft: true })).toBe("dead");
});
