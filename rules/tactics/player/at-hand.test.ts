import { expect, test } from "vitest";
import { combatantsIn } from "../../engine/core/combatant";
import { library } from "../../games/classic/library";
import { give, postureOf, SWORD, stage } from "../../games/classic/testing";
import { omissionsOf } from "../forecast/words";
import { Arena } from "../simulation/arena";
import { endingOf } from "../simulation/ending";
import { STEADY } from "../simulation/turns";
import { suggested } from "../testing";

const SPARK = {
  name: "Spark",
  activity: { aim: "foe", range: 30, steps: [{ kind: "damage", amount: "10", type: "acid" }] },
};
const BRAND = { ...SWORD, name: "Brand", attackBonus: 20, damage: "1", damageTypes: ["fire"] };
const AXE = { ...SWORD, attackBonus: 20, damage: "60" };

function troll(hero = {}, weapons = [AXE]) {
  const { sheet, features } = library.foes().find(({ name }) => name === "Troll");
  const fight = stage("A r", { sheets: { A: { maxHp: 900, multiattack: 2, weapons } } });
  return give(give(fight, "A", { gear: "0 torches", ...hero }), "r", { sheet, features });
}
const hurt = (fight, amount, kind?) => fight.run({ type: "damage", tokens: ["r"], amount, kind });
const ending = ({ state }) => endingOf(state, combatantsIn(state, state.tokens.get("r").encounter), 1);

test("a troll at 0 HP is beaten only if it has been burnt, before it fell or after", () => {
  expect(ending(hurt(troll().turnOf("A"), 99))).toBeUndefined();
  expect(ending(hurt(hurt(troll().turnOf("A"), 99), 1, "fire"))).toBe("won");
  expect(ending(hurt(hurt(troll().turnOf("A"), 1, "fire"), 99))).toBe("won");
});

test.each([
  ["yes", "dead"],
  ["no", "standing"],
])("a fight that is ended over a fallen troll, with the answer %s, leaves it %s", (pick, posture) => {
  expect(postureOf(hurt(troll().turnOf("A"), 99).run({ type: "endFight" }, { picks: [pick] }), "r")).toBe(
    posture,
  );
});

test.each([
  ["a torch", troll({ gear: "2 torches" }), "won"],
  ["torches that nobody counts", troll({ gear: "" }), "won"],
  ["a feature", troll({ features: [SPARK] }), "won"],
  ["a lesser weapon", troll({}, [AXE, BRAND]), "won"],
  ["nothing", troll(), "lost"],
])("a party that has %s to finish a troll with", (_, { state }, expected) => {
  const { ending, rounds } = new Arena(state, STEADY).fight(1, 1).result;
  expect([ending, rounds < 6]).toEqual([expected, true]);
  expect(omissionsOf(state, { unfinished: 0 })).toHaveLength(Number(expected === "lost"));
});

test("a sleeping friend is woken by one who would do less with the turn", () => {
  const asleep = { id: "unconscious", label: "Unconscious", expires: "rest", rousable: true };
  const sheets = { A: { weapons: [{ ...SWORD, damage: "1" }] }, B: { weapons: [AXE] }, r: { maxHp: 200 } };
  const fight = give(stage("B . A . r", { sheets }), "B", { conditions: [asleep] });
  expect(suggested(fight, "A").words).toBe("Rouse B");
});
