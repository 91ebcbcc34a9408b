import { expect, test } from "vitest";
import { mark, stage } from "../../../games/martial/testing";

function ambush() {
  const fight = stage("A r s t u", { rules: ["sneak-attack"], sheets: { r: { maxHp: 30 } } });
  return fight
    .run({ type: "mark", tokens: ["r", "s", "t"], condition: "unaware" })
    .run(mark("u", "helpless"));
}
const stillOpen = (fight) => ["r", "s", "t", "u"].filter((each) => !fight.preview("A", each).check);

test("it needs no roll, and does the weapon’s most plus 2d6", () => {
  expect(ambush().preview("A", "r").notes).toEqual(["Unaware: no roll", "Damage 7 + 2d6"]);
  expect(ambush().odds("A", "r").hit).toBeCloseTo(1);
});

test.each([
  [["all"], ["u"]],
  [
    ["t", "all"],
    ["t", "u"],
  ],
  [["none"], ["s", "t", "u"]],
])("answering %j about who is alerted leaves %j open", (picks, open) => {
  expect(stillOpen(ambush().attack("A", "r", { dice: [1, 1], picks }))).toEqual(open);
});

test("the GM may rule it an ordinary attack", () => {
  expect(ambush().preview("A", "r", { choices: { sneak: "no" } })).toMatchObject({
    check: { bonus: 1 },
    notes: ["Damage 1d6+1"],
  });
});

test.each([
  ["attacks", (fight) => fight.attack("r", "A", { dice: [1, 2] })],
  ["grapples", (fight) => fight.act("r", "grapple", "A", { dice: [1, 2] })],
  ["is grappled", (fight) => fight.act("A", "grapple", "r", { dice: [6, 5] })],
])("whoever %s is aware", (_, happen) => {
  const fight = stage("A r", { rules: ["sneak-attack", "grappling"] }).run(mark("r", "unaware"));
  expect(happen(fight).has("r", "unaware")).toBe(false);
});

test("a sleeper is open to it with no other mark, and the wound wakes them", () => {
  const fight = stage("A r", { rules: ["sneak-attack"] }).run(mark("A", "asleep"));
  fight.attack("r", "A", { dice: [1, 1] });
  expect([fight.get("A").status.hp, fight.has("A", "asleep")]).toEqual([3, false]);
});

test("one who has surrendered is as open to it as the unresisting", () => {
  const fight = stage("A r s", { rules: ["sneak-attack"] })
    .turnOf("A")
    .act("r", "surrender");
  expect(fight.preview("A", "r").notes[0]).toBe("Surrendered: no roll");
});
