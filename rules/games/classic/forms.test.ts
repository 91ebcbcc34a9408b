import { beforeAll, expect, test } from "vitest";
import { loadLibrary } from "./creatures";
import { give, hpOf, postureOf, stage } from "./testing";

beforeAll(loadLibrary);

function shifter(step) {
  const activity = { aim: "self", steps: [{ kind: "transform", ...step }] };
  return give(stage("A r"), "A", { features: [{ name: "Shift", activity }] });
}
const BEAST = { kinds: ["beast"], challenge: 0.25, without: ["fly"], formHp: true, keeps: "features" };
const asWolf = () => shifter(BEAST).act("A", "feature:Shift", undefined, { choices: { form: "Wolf" } });
const hurt = (amount) => ({ type: "damage", tokens: ["A"], amount });

test("the card offers the forms that are open", () => {
  const [{ options }] = shifter(BEAST).preview("A", undefined, { action: "feature:Shift" }).choices;
  const names = options.map(({ value }) => value);
  expect(names).toContain("Wolf");
  expect(names).not.toContain("Bat");
  expect(names).not.toContain("Brown Bear");
});

test("a form has its body and its own HP, and its bearer’s mind", () => {
  expect(asWolf().get("A").character.sheet).toMatchObject({ maxHp: 11, strength: 12, wisdom: 8 });
});

test("what is left of a blow goes to the true form", () => {
  const fight = asWolf().run(hurt(15));
  expect([hpOf(fight, "A"), fight.get("A").status.maxHp]).toEqual([16, 20]);
  expect(fight.get("A").character.features.map(({ name }) => name)).toEqual(["Shift"]);
});

test("going back leaves the form’s wounds behind", () => {
  expect(hpOf(asWolf().run(hurt(5)).act("A", "feature:True form"), "A")).toBe(20);
});

test("a form without HP of its own shares wounds and death", () => {
  const changed = () => shifter({ creature: "Wolf" }).act("A", "feature:Shift");
  expect(hpOf(changed().run(hurt(5)).act("A", "feature:True form"), "A")).toBe(15);
  const dead = changed().run(hurt(50));
  expect([postureOf(dead, "A"), dead.get("A").character.sheet.strength]).toEqual(["dead", 16]);
});
