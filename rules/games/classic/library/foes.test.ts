import { beforeAll, describe, expect, test } from "vitest";
import { execute } from "../../../commands/execute";
import { offersFor } from "../../../engine/actions/offers";
import { foesToAward } from "../../../engine/fight/beaten";
import { labelsOn } from "../../../importers/stat-blocks/playing";
import { TURN } from "../bonus-actions";
import { loadLibrary } from "../creatures";
import { FIFTH, give, hpOf, postureOf, SWORD, stage } from "../testing";
import { isOwnBody } from "../weapon-names";
import { library } from ".";
import { byHandOf } from "./by-hand";

beforeAll(loadLibrary);

function against(name, picture = "A r", sheets = {}) {
  const { sheet, features } = library.foes().find((each) => each.name === name);
  return give(stage(picture, { sheets }), "r", { name, sheet, features });
}
const blade = (damage, type = "slashing") => ({
  A: { maxHp: 200, weapons: [{ ...SWORD, attackBonus: 20, damage, damageTypes: [type] }] },
});

function attacksOf(fight) {
  let count = 0;
  for (; !fight.offer("r", "attack").barred; count++) fight.attack("r", "A", { otherDice: 1 });
  return count;
}

test("all but a few are played whole", () => {
  expect(library.foes().filter((foe) => byHandOf(foe).length === 0).length).toBeGreaterThanOrEqual(310);
});

test("a caster has its whole list, and its slots", () => {
  const { features } = library.foes().find(({ name }) => name === "Mage");
  expect(features.filter(({ kind }) => kind === "spell")).toHaveLength(16);
  expect(features.find(({ slots }) => slots).slots.counts).toEqual([4, 3, 3, 3, 1]);
});

describe("a hydra", () => {
  const beheaded = (type) =>
    against("Hydra", "A r", blade("30", type))
      .turnOf("A")
      .attack("A", "r", { dice: [10] })
      .turnOf("r");

  test("bites once for each head, and grows two for one", () => {
    const fight = beheaded("slashing");
    expect(attacksOf(fight)).toBe(4);
    expect([attacksOf(fight.turnOf("r")), hpOf(fight, "r")]).toEqual([6, 162]);
  });

  test("grows none after fire", () => expect(attacksOf(beheaded("fire").turnOf("r"))).toBe(4));
});

test("a violet fungus rolls for its touches", () => {
  expect(attacksOf(against("Violet Fungus").turnOf("r", { dice: [3] }))).toBe(3);
});

test("a werewolf changes form and keeps its wounds", () => {
  const fight = against("Werewolf").run({ type: "damage", tokens: ["r"], amount: 8 });
  fight.act("r", "feature:Shapechanger", undefined, { choices: { "option-1": "Wolf Form" } });
  expect([fight.get("r").status.speed, hpOf(fight, "r")]).toEqual([40, 50]);
  fight.act("r", "feature:Shapechanger", undefined, { choices: { "option-1": "Human Form" } });
  expect([fight.get("r").status.speed, labelsOn(fight, "r")]).toEqual([30, []]);
});

test("a darkmantle cannot move until it lets go", () => {
  const fight = against("Darkmantle", "A r", { A: { maxHp: 200 } })
    .turnOf("r")
    .attack("r", "A", { dice: [15, 1] });
  expect([fight.get("r").status.speed, labelsOn(fight, "A")]).toEqual([0, ["Latched on to"]]);
  fight.act(
    "r",
    offersFor(fight.state, fight.get("r")).find(({ action }) => action.title === "Let go").action.id,
  );
  expect([fight.get("r").status.speed > 0, labelsOn(fight, "A"), labelsOn(fight, "r")]).toEqual([
    true,
    [],
    [],
  ]);
});

describe("a vampire that is struck down", () => {
  const felled = () =>
    against("Vampire", "A r", blade("400", "force"))
      .turnOf("A")
      .attack("A", "r", { dice: [10] });

  test("is a mist that neither heals nor takes its shape again, until it gets away", () => {
    const fight = felled().turnOf("r");
    expect([hpOf(fight, "r"), fight.get("r").status.speed]).toEqual([1, 20]);
    expect(fight.offer("r", "feature:Shapechanger").barred).toBeTruthy();
    expect(fight.turnOf("A").get("r").token.presence).toBe("staged");
  });
});

test("a shadow saps what strength gives, and at last kills", () => {
  const fight = against("Shadow", "A r", { A: { maxHp: 200, strength: 6 } }).attack("r", "A", {
    dice: [15, 1, 1, 3],
  });
  expect(fight.preview("A", "r").check.bonus).toBe(3);
  expect(postureOf(fight.attack("r", "A", { dice: [15, 1, 1, 3] }), "A")).toBe("dead");
});

test("a devil’s wound bleeds until magic heals it", () => {
  const fight = against("Bearded Devil", "A r", { A: { maxHp: 50 } }).turnOf("r");
  fight.attack("r", "A", { choices: { weapon: "weapon-1" }, dice: [15, 1, 2] }).turnOf("A", { dice: [6] });
  expect(hpOf(fight, "A")).toBe(40);
  const steps = [{ kind: "heal", amount: "1" }];
  give(fight, "A", { features: [{ name: "Balm", kind: "item", activity: { aim: "self", steps } }] });
  expect(labelsOn(fight.act("A", "feature:Balm"), "A")).toEqual([]);
});

test("a stirge drinks until it is full", () => {
  const fight = against("Stirge", "A r", { A: { maxHp: 50 } })
    .turnOf("r")
    .attack("r", "A", { dice: [15, 1] });
  expect(labelsOn(fight.turnOf("r", { dice: [2] }), "A")).toEqual(["Latched on to"]);
  expect([labelsOn(fight.turnOf("r", { dice: [2] }), "A"), hpOf(fight, "A")]).toEqual([[], 36]);
});

test("a rug passes half of a blow on to its victim", () => {
  const fight = against("Rug of Smothering", "A r B", { B: { maxHp: 20 }, ...blade("10") }).attack("r", "B", {
    dice: [15],
  });
  fight.attack("A", "r", { dice: [10] });
  expect([hpOf(fight, "r"), hpOf(fight, "B")]).toEqual([28, 15]);
});

test("one who looks away from a basilisk makes no save, and fights blind", () => {
  const fight = against("Basilisk").turnOf("A", { picks: ["Looks away"] });
  expect(fight.preview("A", "r").check.dice.keep).toBe("lowest");
});

test("a phase spider cannot be struck while it is ethereal", () => {
  const fight = against("Phase Spider").act("r", "feature:Ethereal Jaunt");
  expect(fight.preview("A", "r").objection).toContain("beyond all reach");
  expect(fight.act("r", "granted:Leave the Ethereal").preview("A", "r").objection).toBeUndefined();
});

test("a ghost on the Ethereal Plane can frighten nobody", () => {
  const fight = against("Ghost").turnOf("r");
  const barred = () =>
    offersFor(fight.state, fight.get("r")).find(({ action }) => action.title === "Horrifying Visage").barred;
  expect(barred()).toBeUndefined();
  fight.act("r", "feature:Etherealness").turnOf("A").turnOf("r");
  expect(barred()).toContain("Ethereal");
});

test("a dragon opens its multiattack with fright only where the rules have a multiattack", () => {
  const { sheet, features } = library.foes().find(({ name }) => name === "Adult Red Dragon");
  const rules = [...FIFTH, "one-action"];
  const fight = give(stage("A r", { rules, sheets: { A: { maxHp: 200 } } }), "r", { sheet, features });
  fight.turnOf("r").attack("r", "A", { otherDice: 2 });
  expect(fight.get("r").character.conditions.map(({ rule }) => rule)).not.toContain(TURN);
});

test("one who cannot be poisoned is spared the sleep that comes with the poison", () => {
  const bitten = (conditionImmunities) =>
    against("Couatl", "A r", { A: { maxHp: 90, conditionImmunities } }).attack("r", "A", {
      dice: [15],
      otherDice: 1,
    });
  expect(labelsOn(bitten([]), "A")).toEqual(expect.arrayContaining(["Poisoned", "Unconscious"]));
  const immune = bitten(["poisoned"]);
  expect(labelsOn(immune, "A")).toEqual([]);
  expect(immune.log.filter((line) => line.includes("poisoned"))).toEqual(["A is immune to being poisoned."]);
  expect(immune.log.join(" ")).not.toContain("Constitution save");
});

test("no stock creature holds a part of itself, which it could drop", () => {
  const held = library
    .foes()
    .flatMap(({ sheet }) =>
      sheet.weapons.filter((each) => !each.natural && isOwnBody(each.name, sheet.kind, each.magical)),
    );
  expect(held.map(({ name }) => name)).toEqual([]);
});

test.each([
  ["Dust Mephit", "Sleep"],
  ["Ice Mephit", "Fog Cloud"],
  ["Magma Mephit", "Heat Metal"],
  ["Steam Mephit", "Blur"],
])("the %s casts %s once a day", (name, spell) => {
  const feature = against(name)
    .get("r")
    .character.features.find((each) => each.name === spell);
  expect([feature.uses, feature.atWill]).toEqual([{ count: 1, refill: "day" }, undefined]);
});

test("a roper’s tendril holds, and nothing is said of damage", () => {
  const fight = against("Roper").turnOf("r");
  const weapon = `weapon-${fight.get("r").character.sheet.weapons.findIndex(({ name }) => name === "Tendril")}`;
  fight.attack("r", "A", { choices: { weapon }, dice: [15] });
  expect(labelsOn(fight, "A")).toContain("Grappled");
  expect(fight.log.filter((line) => /unharmed|damage/.test(line))).toEqual([]);
});

test("a wolf has no bare hands", () => {
  const fight = against("Wolf")
    .turnOf("r")
    .attack("r", "A", { choices: { weapon: "unarmed" }, dice: [2] });
  expect(fight.log.at(-1)).toContain("with an unarmed strike");
});

test("meeting a basilisk’s gaze again does not put off turning to stone", () => {
  const fight = against("Basilisk")
    .turnOf("r")
    .turnOf("A", { otherDice: 1, picks: ["Meets the gaze"] });
  expect(labelsOn(fight, "A")).toEqual(["Restrained"]);
  fight
    .turnOf("r", { otherDice: 1 })
    .turnOf("A", { otherDice: 1, picks: ["Meets the gaze"] })
    .run({ type: "nextTurn" }, { otherDice: 1 });
  expect(labelsOn(fight, "A")).toEqual(["Petrified"]);
});

test("the halves of a split ooze are worth the experience of one", () => {
  const fight = against("Black Pudding", "A r . .\n. . . .", blade("10")).attack("A", "r", { otherDice: 5 });
  const halves = [...fight.state.tokens.keys()].filter((id) => id !== "A");
  fight.run({ type: "damage", tokens: halves, amount: "99", kind: "force" }, { otherDice: 5 });
  expect([halves.length, foesToAward(fight.state, "encounter-1").length]).toEqual([2, 1]);
});

test("nothing more is said of a stench to one who is safe from it", () => {
  const fight = against("Ghast").turnOf("r").turnOf("A", { otherDice: 20 });
  const mentions = () => fight.log.filter((line) => line.includes("Stench")).length;
  const before = mentions();
  fight.turnOf("r").turnOf("A");
  expect([before > 0, mentions()]).toEqual([true, before]);
});

describe("a basilisk’s gaze", () => {
  const MEETS = { otherDice: 1, picks: ["Meets the gaze"] };

  test("calls for no second save when the GM frees its victim", () => {
    const fight = against("Basilisk").turnOf("r").turnOf("A", MEETS);
    fight.run(
      { type: "unmark", tokens: ["A"], condition: "restrained", variant: "next-turn-end" },
      { otherDice: 1 },
    );
    expect(labelsOn(fight, "A")).toEqual([]);
  });

  test("does not give away one that is hidden", () => {
    const fight = against("Basilisk").turnOf("r");
    fight.run({ type: "editTokens", tokens: ["r"], changes: { presence: "hidden" } });
    expect(labelsOn(fight.turnOf("A"), "A")).toEqual([]);
  });

  test("is the choice of whoever meets it", () => {
    const { question } = execute(against("Basilisk").turnOf("r").state, { command: { type: "nextTurn" } });
    expect(question).toMatchObject({ token: "A", prompt: "A: Basilisk’s Petrifying Gaze. Which?" });
  });
});

describe("a dragon", () => {
  const sheets = { A: { maxHp: 200 }, B: { hp: 0 } };

  test("frightens only those who are aware of it", () => {
    const { parts } = against("Adult Red Dragon", "A r B", sheets)
      .turnOf("r", { otherDice: 10 })
      .preview("r", undefined, { action: "feature:Frightful Presence" });
    expect(parts.map(({ target }) => target.id)).toEqual(["A"]);
  });

  test("opens with no Frightful Presence when it strikes with its tail alone", () => {
    const fight = against("Adult Red Dragon", "A . . r", sheets).turnOf("r", { otherDice: 10 });
    const before = fight.log.length;
    const told = fight.attack("r", "A", { otherDice: 2 }).log.slice(before).join();
    expect([/with the tail/.test(told), /Frightful/.test(told)]).toEqual([true, false]);
  });
});

test.each([
  ["Basilisk", { ac: 15 }],
  ["Azer", { ac: 17 }],
  ["Lizardfolk", { ac: 15 }],
  ["Cult Fanatic", { maxHp: 33 }],
])("the %s has the figures of the corrected SRD, with its shield if it has one", (name, figures) => {
  expect(against(name).get("r").character.sheet).toMatchObject(figures);
});

test("a legendary action is offered after a dying hero’s turn too", () => {
  const fight = against("Adult Red Dragon", "A r B", { A: { maxHp: 200 }, B: { hp: 0 } });
  const { log } = fight.turnOf("r", { otherDice: 2 }).run({ type: "nextTurn" }, { otherDice: 2 });
  expect(log[log.findLastIndex((line) => line.includes("death save")) + 1]).toContain(
    "uses Tail Attack on A.",
  );
});

test("a blow out of turn and out of reach says both", () => {
  expect(against("Ghoul", "A . . r").turnOf("A").preview("r", "A").objection).toMatch(/turn\..*out of reach/);
});
