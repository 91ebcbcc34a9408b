import { expect, test } from "vitest";
import * as classic from "../../games/classic/testing";
import * as dynamic from "../../games/dynamic/testing";
import * as martial from "../../games/martial/testing";
import { switchesNameTheirRoll } from "./switches-name-their-roll";

/** The labels of the lines that an old id turns off, on A's attack on r. */
function turnedOffBy(id, fight, choices = {}) {
  const campaign = { game: fight.state.game.id, row: (table, key) => fight.state[table].get(key) };
  const stored = { actor: "A", target: "r", choices, switches: { [id]: false } };
  const linesWith = (switches) => {
    const { modifiers, defense } = fight.preview("A", "r", { choices, switches }).check;
    return [...modifiers, ...defense];
  };
  const newer = linesWith(switchesNameTheirRoll.intent(stored, campaign).switches);
  return linesWith({})
    .filter((line) => line.applies && !newer.find((each) => each.id === line.id).applies)
    .map(({ label }) => label);
}

const bearing = (fight, letter, condition) =>
  classic.give(fight, letter, { conditions: [{ label: condition.id, expires: "never", ...condition }] });

test.each([
  ["aim", "aim", "A", { id: "aim", about: "r", value: 1 }, "Aim"],
  ["feint", "feint", "A", { id: "feint", about: "r" }, "Feint"],
  ["counterattack", "counterattack", "A", { id: "riposte", about: "r" }, "Riposte"],
  ["on-guard", "counterattack", "r", { id: "on-guard", about: "A" }, "On guard"],
  ["exposed", "all-out-attack", "r", { id: "exposed" }, "Attacked all-out"],
  ["all-out-defense", "all-out-defense", "r", { id: "defending" }, "All-out defense"],
  ["crippled", "hit-locations", "A", { id: "crippled" }, "Crippled"],
  ["ready-bonus", "ready-bonus", "A", { id: "ready" }, "Ready"],
])("in Martial Realism, “%s” stays unticked", (id, rule, letter, condition, label) => {
  const fight = bearing(martial.stage("A r", { rules: [rule] }), letter, condition);
  expect(turnedOffBy(id, fight)).toEqual([label]);
});

test.each([
  ["wounded", { hp: 1 }, "Wounded"],
  ["injury-penalty", { injuries: [{ name: "Cut", penalty: -1 }] }, "Cut"],
])("so does “%s”", (id, A, label) => {
  expect(turnedOffBy(id, martial.stage("A r", { rules: [id], sheets: { A } }))).toEqual([label]);
});

test.each([
  ["d20-conditions:Poisoned", "A", { id: "poisoned", label: "Poisoned" }, "Poisoned"],
  ["d20-conditions:Target is stunned", "r", { id: "stunned", label: "Stunned" }, "Target is stunned"],
  ["d20-dodge:Target is dodging", "r", { id: "dodging", label: "Dodging" }, "Target is dodging"],
  [
    "toHit:Shaken",
    "A",
    { id: "own:shaken", label: "Shaken", passives: [{ kind: "bonus", to: ["attack"], amount: "-1" }] },
    "Shaken",
  ],
])("in Classic d20, “%s” stays unticked", (id, letter, condition, label) => {
  expect(turnedOffBy(id, bearing(classic.stage("A r"), letter, condition))).toEqual([label]);
});

test.each([
  ["frightened", "A", "Frightened 1"],
  ["feeble", "A", "Feeble 1"],
  ["off-guard", "r", "Off-guard"],
  ["grabbed", "r", "Grabbed"],
])("in Dynamic Combat, “%s” stays unticked", (id, letter, label) => {
  expect(turnedOffBy(id, dynamic.mark(dynamic.stage("A r"), letter, id))).toEqual([label]);
});

test("so does a back attack on the deaf", () => {
  const fight = dynamic.mark(dynamic.stage("A r", { facing: { r: { x: 1, y: 0 } } }), "r", "deafened");
  expect(turnedOffBy("unheard", fight)).toEqual(["Deafened"]);
});

test("so does a back attack on one whose hearing is injured", () => {
  const sheets = { r: { injuries: dynamic.aches({ on: "hearing", penalty: 1 }) } };
  const fight = dynamic.stage("A r", { rules: ["injury"], sheets, facing: { r: { x: 1, y: 0 } } });
  expect(turnedOffBy("unheard", fight)).toEqual(["Ache"]);
});

test("so do a raised shield, a technique and an injury", () => {
  const sheets = {
    A: {
      weaponRanks: { [dynamic.SWORD.group]: "expert" },
      injuries: dynamic.aches({ on: "attack", penalty: 1 }),
    },
    r: { armor: [{ name: "Shield", kind: "shield", bonus: 2 }] },
  };
  const fight = dynamic.stage("A r", { rules: ["weapon-techniques", "injury"], sheets });
  fight.turnOf("r").act("r", "raise-shield").turnOf("A");
  const choices = { technique: "Called shot: arm" };
  expect(["shield", "weapon-techniques", "injury-0"].map((id) => turnedOffBy(id, fight, choices))).toEqual([
    ["Raised shield"],
    ["Called shot: arm"],
    ["Ache"],
  ]);
});

test("a card with no such tick stays as it is", () => {
  const stored = { actor: "A", switches: { flanking: false } };
  expect(switchesNameTheirRoll.intent(stored, { game: "martial", row: () => undefined })).toBe(stored);
});
