import { expect, test } from "vitest";
import { campaignOf } from "../../engine/records/state";
import { stage } from "../testing";

const choices = { save: "reflex", dc: "12", damage: "2d6", type: "fire" };

test.each([
  [20, 0],
  [12, 3],
  [11, 7],
  [2, 17],
  [1, 27],
])("a save of %i against DC 12 takes %i of 7 damage", (die, taken) => {
  const fight = stage("A r").act("A", "spell", "r", { choices, dice: [die, 3, 4] });
  expect(fight.get("r").status.hp).toBe(30 - taken);
});

test("a spell's second victim takes the same roll, for no more actions", () => {
  const fight = stage("A r s")
    .turnOf("A")
    .act("A", "spell", "r", { choices, dice: [11, 3, 4] });
  fight.act("A", "spell", "s", { dice: [11] });
  expect([fight.get("s").status.hp, fight.get("A").token.spent.actions]).toEqual([23, 2]);
});

test("typing a save's die puts the victim's side on real dice, and not the caster's", () => {
  const cast = { type: "act", actor: "r", action: "spell", target: "A", choices, typedDice: true };
  expect(campaignOf(stage("A r").run(cast, { dice: [11, 3, 4] }).state).typedDice).toEqual(["party"]);
});

test("a DC that is not a number is objected to", () => {
  const { objection } = stage("A r").preview("A", "r", { action: "spell", choices: { dc: "hard" } });
  expect(objection).toBe("The DC must be a whole number below 100.");
});
