import { expect, test } from "vitest";
import { stage } from "../../../games/martial/testing";

const withHp = (hp) => stage("A r", { rules: ["wounded", "feint"], sheets: { A: { hp } } });

test("half of max HP is −1 to attacks and contests, but not to damage or Defense", () => {
  const fight = withHp(6);
  expect(fight.preview("A", "r")).toMatchObject({ check: { bonus: 0 }, notes: ["Damage 1d6+1"] });
  expect(fight.preview("A", "r", { action: "feint" }).check.bonus).toBe(0);
  expect(fight.preview("r", "A").check.difficulty).toBe(9);
  expect(fight.get("A").status.badges).toMatchObject([{ label: "Wounded" }]);
});

test("one HP more is not wounded", () => {
  expect(withHp(7).preview("A", "r").check.bonus).toBe(1);
});
