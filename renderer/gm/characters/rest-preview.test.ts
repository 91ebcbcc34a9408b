import { expect, test } from "vitest";
import { SWORD, stage } from "../../../rules/games/dynamic/testing";
import { healthIn, previewRest } from "./rest-preview";

const NIGHT = { type: "rest", days: 1, kinds: {} } as const;

test("a recovery that takes a roll is given as a chance, whatever the campaign's next dice", () => {
  const sheets = { A: { maxHp: 99, hp: 99 }, r: { weapons: [{ ...SWORD, type: "bludgeoning" }] } };
  const fight = stage("A r", { rules: ["injury"], sheets }).attack("r", "A", { dice: [18, 1, 3] });
  const health = () => healthIn(previewRest(fight.state, { ...NIGHT, days: 2 }).stops[1].endings, "A");
  const before = health();
  expect(before.troubles).toContainEqual(expect.stringMatching(/^≈\d+% /));
  fight.edit((play) => play.update("counters", "counters", ({ generator }) => generator.reverse()));
  expect(health()).toEqual(before);
});

test("a rest that rolls nothing has one ending", () => {
  const [{ endings }] = previewRest(stage("A").state, NIGHT).stops;
  expect([endings.length, healthIn(endings, "A")]).toEqual([1, { hp: "30/30 HP", troubles: [] }]);
});

test.each([
  [3, [1, 2, 3]],
  [14, [1, 7, 11, 14]],
])("a rest of %i days is previewed after %j", (days, shown) => {
  const { stops } = previewRest(stage("A", { sheets: { A: { hp: 10 } } }).state, { ...NIGHT, days });
  expect(stops.map(({ endings }) => healthIn(endings, "A").hp)).toEqual(
    shown.map((day) => `${10 + day}/30 HP`),
  );
});
