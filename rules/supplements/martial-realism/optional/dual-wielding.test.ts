import { expect, test } from "vitest";
import { armedWith, stage } from "../../../games/martial/testing";

const withSheet = (sheet) =>
  stage("r A s", { rules: ["dual-wielding", "aim", "ready-bonus"], sheets: { A: sheet } }).turnOf("A");
const both = { choices: { hands: "both" } };

test("one action strikes once with each weapon at −2, and the targets may differ", () => {
  const fight = withSheet(armedWith("sword", "dagger"));
  fight.attack("A", "r", { ...both, dice: [4, 5] }).attack("A", "s", { dice: [4, 5] });
  expect(fight.log).toEqual([
    "A misses r with the sword: 8 against Defense 9.",
    "A has a second blow to strike.",
    "A misses s with the dagger: 8 against Defense 9.",
  ]);
  expect(fight.offer("A", "attack").barred).toBe("A has no action left.");
});

test("one-time bonuses go to the first blow", () => {
  const fight = withSheet(armedWith("sword", "dagger")).act("A", "aim", "r").turnOf("A").act("A", "ready");
  expect(fight.preview("A", "r", both).check.bonus).toBe(1);
  expect(fight.attack("A", "r", { ...both, dice: [1, 2] }).preview("A", "r").check.bonus).toBe(-1);
});

test.each([
  armedWith("sword"),
  armedWith("greataxe", "dagger"),
  { ...armedWith("sword", "dagger"), shield: true },
])("it needs two one-handed weapons and no shield (%#)", (sheet) => {
  expect(
    withSheet(sheet)
      .preview("A", "r")
      .choices.map(({ id }) => id),
  ).toEqual(["weapon"]);
});

test("a dropped weapon does not make a pair", () => {
  const fight = stage("A r", {
    rules: ["dual-wielding", "hit-locations"],
    sheets: { A: armedWith("sword", "dagger") },
  });
  fight.act("A", "drop-weapon");
  expect(fight.preview("A", "r", both).modifier("dual-wielding")).toBeUndefined();
});
