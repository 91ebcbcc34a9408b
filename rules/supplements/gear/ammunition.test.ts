import { expect, test } from "vitest";
import { BOW, stage as stageDynamic } from "../../games/dynamic/testing";
import { armedWith, stage } from "../../games/martial/testing";

const GAMES = {
  "Martial Realism": (rules) => stage("A . . r", { rules, sheets: { A: armedWith("bow") } }),
  "Dynamic Combat": (rules) => stageDynamic("A . . r", { rules, sheets: { A: { weapons: [BOW] } } }),
};

function shootingWith(gear, fight) {
  fight.edit((play) => play.put("characters", [{ ...fight.get("A").character, gear }]));
  return fight.attack("A", "r", { otherDice: 2 });
}

test.each(Object.entries(GAMES))("in %s each shot takes an arrow, until there are none", (_, archer) => {
  const fight = shootingWith("Arrows (1)\n4 bolts", archer(["ammunition"]));
  expect(fight.get("A").character.gear).toBe("Arrows (0)\n4 bolts");
  expect(fight.preview("A", "r", { choices: { weapon: "weapon-0" } }).objection).toBe(
    "A has no arrows left.",
  );
});

test("nothing is counted with the rule off, or without a line of gear", () => {
  const archer = GAMES["Martial Realism"];
  expect(shootingWith("1 arrow", archer([])).get("A").character.gear).toBe("1 arrow");
  expect(shootingWith("Rope", archer(["ammunition"])).preview("A", "r").objection).toBeUndefined();
});
