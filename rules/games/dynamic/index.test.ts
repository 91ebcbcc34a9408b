import { expect, test } from "vitest";
import { isIcon } from "../../basics/icon-paths";
import { execute } from "../../commands/execute";
import { RESERVED_KEYS } from "../../engine/core/action";
import { combatantOf } from "../../engine/core/combatant";
import { dynamic } from ".";
import { heroes } from "./stock";
import { BOW, SWORD, stage } from "./testing";

test("every icon that the rules or the stock characters name exists", () => {
  const sources = import.meta.glob(["./**/*.ts", "../../../assets/dynamic/*.json", "!**/*.test.ts"], {
    query: "?raw",
    import: "default",
    eager: true,
  });
  const named = [
    ...Object.values(sources)
      .join("")
      .matchAll(/icon"?: "(.+?)"/g),
  ].map(([, name]) => name);
  expect(named.length).toBeGreaterThan(30);
  expect(named.filter((name) => !isIcon(name))).toEqual([]);
});

test("actions have keys of their own", () => {
  const keys = [
    ...dynamic.rules.flatMap(({ actions = [] }) => actions.flatMap(({ key }) => key ?? [])),
    ...RESERVED_KEYS,
  ];
  expect(keys).toEqual([...new Set(keys)]);
});

test("the sample party runs from trained to legendary, and there are a dozen foes", () => {
  const ranks = heroes().flatMap(({ sheet }) => Object.values(sheet.weaponRanks));
  expect(ranks).toEqual(expect.arrayContaining(["trained", "expert", "master", "legendary"]));
  expect(dynamic.stockFoes().length).toBeGreaterThanOrEqual(12);
});

test("a back attack helps a Strike", () => {
  const fight = stage("A r", { rules: ["back-attack"], facing: { r: { x: 1, y: 0 } } });
  expect(fight.preview("A", "r").check.bonus).toBe(11);
});

test("a missed arrow can hit whoever is behind", () => {
  const fight = stage("A . r s", { rules: ["trajectory"], sheets: { A: { weapons: [BOW] } } });
  expect(fight.attack("A", "r", { dice: [2, 4], picks: ["s"] }).get("s").status.hp).toBe(26);
});

test("a fall of 30 ft is 6d6 when it is exponential", () => {
  const fight = stage("A", { rules: ["exponential-falling"] });
  fight.run({ type: "editTokens", tokens: ["A"], changes: { height: 30 } });
  fight.run({ type: "drop", tokens: ["A"] }, { dice: [1, 1, 1, 1, 1, 1] });
  expect(fight.get("A").status).toMatchObject({ hp: 24, posture: "prone" });
});

test("the odds of a technique agree with 3,000 Strikes rolled by the app", () => {
  const A = { weapons: [{ ...SWORD, deadly: "1d8" }], weaponRanks: { sword: "master" } };
  const fight = stage("A r", { rules: ["weapon-techniques", "impairment"], sheets: { A, r: { hp: 20 } } });
  const choices = { technique: "Called shot: vitals" };
  const command = { type: "act", actor: "A", action: "strike", target: "r", choices };
  const tries = 3_000;
  const counts = { hit: 0, kill: 0 };
  let { state } = fight;
  for (let each = 0; each < tries; each++) {
    const outcome = execute(state, { command });
    if (outcome.events[0].result !== "miss") counts.hit += 1;
    if (combatantOf(outcome.state, "r").status.posture === "dead") counts.kill += 1;
    state = { ...state, counters: outcome.state.counters };
  }
  const odds = fight.odds("A", "r", { choices });
  // A 13 to 19 kills when 2d8 shows 10 or more, and a 20 always.
  expect(odds.kill).toBeCloseTo((7 / 20) * (28 / 64) + 1 / 20, 12);
  // Three standard deviations come to 0.027.
  expect(Math.abs(counts.hit / tries - odds.hit)).toBeLessThan(0.027);
  expect(Math.abs(counts.kill / tries - odds.kill)).toBeLessThan(0.027);
});
