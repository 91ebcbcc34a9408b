import { expect, test } from "vitest";
import { damage, move, stage } from "../../games/martial/testing";
import { sliceOf } from "../../tactics/simulation/slice";
import { foesToAward } from "./beaten";
import { secondsToDeclare } from "./fight";

const HERE = "encounter-1";
const start = (fight) => fight.run({ type: "startFight" }, { otherDice: 3 });
const fightOf = ({ state }) => state.fights.get(HERE);
const inOrder = (fight) => fightOf(fight).places.map(({ token }) => token);
const toAward = ({ state }) => foesToAward(state, HERE).map(({ id }) => id);

test("the start of a fight, and its forecast, bring in those who are staged in no wave", () => {
  const fight = stage("A . r s t")
    .run({ type: "joinWave", tokens: ["s"] })
    .run({ type: "joinWave", tokens: ["t"], name: "Reserve" });
  const presences = ({ tokens }) => ["s", "t"].map((id) => tokens.get(id).presence);
  expect(presences(sliceOf(fight.state, HERE))).toEqual(["shown", "staged"]);
  expect(inOrder(start(fight))).toEqual(["A", "r", "s"]);
});

test("those who died, fell or fled in one fight are out of the next, and out of its award", () => {
  const fight = stage("A . r s t u", { rules: ["killing-blow"] });
  fight
    .run({ type: "joinWave", tokens: ["u"], name: "Later" })
    .turnOf("t")
    .act("t", "flee", undefined, { otherDice: 3 });
  fight
    .run(damage("r", 20), { otherDice: 3 })
    .run(damage("s", 1), { otherDice: 3 })
    .run(damage("s", 7), { otherDice: 3 });
  expect(toAward(fight.run({ type: "endFight" }))).toEqual(["r", "s"]);

  start(fight.run({ type: "joinWave", tokens: ["u"] }));
  expect(inOrder(fight)).toEqual(["A", "u"]);
  fight.run(damage("u", 20), { otherDice: 3 }).run({ type: "endFight" });
  expect(toAward(fight)).toEqual(["u"]);
  expect(
    toAward(fight.run({ type: "award", experience: 10, shares: [{ character: "A", loot: "" }] })),
  ).toEqual([]);
});

test("a sentry who is killed before the fight starts counts for its award", () => {
  const fight = start(stage("A . r s", { rules: ["killing-blow"] }).run(damage("r", 20)));
  expect(toAward(fight.run({ type: "endFight" }))).toEqual(["r"]);
});

test("the time to declare stops once the seat has moved, and starts again for the next", () => {
  const fight = start(stage("A . . r s", { rules: ["declaration-turns"] })).run({
    type: "speakFirst",
    seat: "A",
  });
  const seconds = () => secondsToDeclare(fight.state, fightOf(fight));
  expect(seconds()).toBe(10);
  fight.run(move("A", 1));
  expect(seconds()).toBeUndefined();
  fight.run({ type: "nextTurn" });
  expect(seconds()).toBe(10);
  fight.run({ type: "nextTurn" });
  expect(seconds()).toBeUndefined();
});

test("the party cannot rest while a fight is on anywhere", () => {
  const fight = start(stage("A . r"));
  fight.run({ type: "addEncounter", name: "Camp", map: fight.state.encounters.get(HERE).map });
  expect(() => fight.run({ type: "rest", days: 1 })).toThrow("still on in “First encounter”");
});
