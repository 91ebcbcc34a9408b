import { describe, expect, test } from "vitest";
import { spellNamed } from "./library/spell-list";
import { BOW, give, hpOf, SWORD, stage } from "./testing";

const knowing = (fight, letter, ...features) => give(fight, letter, { features });
const SLOTS = { name: "Spellcasting", slots: { counts: [2, 0, 1], refill: "day" } };
const friendNear = { kind: "friend-near", of: "target", feet: 5 };

describe("Pack Tactics", () => {
  const PACK = {
    name: "Pack Tactics",
    passives: [{ kind: "advantage", to: ["attack"], when: [friendNear] }],
  };

  test("gives advantage beside a friend, in the odds too", () => {
    const fight = knowing(stage("r A s"), "r", PACK);
    expect(fight.preview("r", "A").applied("attack:Pack Tactics")).toBe(true);
    expect(fight.odds("r", "A").hit).toBeCloseTo(1 - 0.45 ** 2);
  });

  test("is a near miss while the friend cannot act", () => {
    const fight = knowing(stage("r A s"), "r", PACK).run({
      type: "mark",
      tokens: ["s"],
      condition: "stunned",
    });
    expect(fight.preview("r", "A").applied("attack:Pack Tactics")).toBe(false);
  });
});

test("a weapon's rider comes with that weapon alone", () => {
  const steps = [
    { kind: "save", save: "strength", difficulty: "11", works: [{ kind: "condition", name: "prone" }] },
  ];
  const bite = { ...SWORD, name: "Bite", features: [{ name: "Trip", triggers: [{ event: "hits", steps }] }] };
  const wolf = () => stage("A r", { sheets: { r: { weapons: [bite, BOW] } } });
  expect(wolf().preview("r", "A").notes.join()).toContain("Trip");
  expect(
    wolf()
      .attack("r", "A", { dice: [15, 1, 7] })
      .has("A", "prone"),
  ).toBe(true);
  expect(
    wolf()
      .attack("r", "A", { dice: [15, 1, 8] })
      .has("A", "prone"),
  ).toBe(false);
  const shot = wolf().attack("r", "A", { choices: { weapon: "weapon-1" }, dice: [15, 15, 1] });
  expect(shot.has("A", "prone")).toBe(false);
});

test("Regeneration heals as the turn starts, but not after fire", () => {
  const scorched = { kind: "condition", on: "self", name: "Scorched", ends: "next-turn-end" };
  const unburnt = { kind: "condition", of: "self", any: ["Scorched"], not: true };
  const triggers = [
    { event: "turn-start", when: [unburnt], steps: [{ kind: "heal", amount: "3" }] },
    { event: "after-damage", when: [{ kind: "involves", any: ["fire"] }], steps: [scorched] },
  ];
  const hurt = (kind) =>
    knowing(stage("A r"), "r", { name: "Regeneration", triggers })
      .turnOf("A")
      .run({ type: "damage", tokens: ["r"], amount: 10, kind })
      .turnOf("r");
  expect(hpOf(hurt("cold"), "r")).toBe(13);
  expect(hpOf(hurt("fire"), "r")).toBe(10);
  expect(hpOf(hurt("fire").turnOf("r"), "r")).toBe(13);
});

describe("what is added to a hit", () => {
  const rider = (name, amount, more = {}, trigger = {}) => ({
    name,
    ...more,
    triggers: [
      {
        event: "hits",
        ...trigger,
        steps: [{ kind: "damage", amount, ...(more.level && { higher: "1d8" }) }],
      },
    ],
  });
  const SNEAK = rider("Sneak Attack", "2d6", {}, { oncePerTurn: true, when: [friendNear] });
  const SMITE = rider("Smite", "2d8", { level: 1 });
  const rogue = () =>
    knowing(stage("A r B", { sheets: { A: { multiattack: 2 }, r: { maxHp: 99 } } }), "A", SNEAK);

  test("just happens if it is free, once a turn", () => {
    const fight = rogue()
      .turnOf("A")
      .attack("A", "r", { dice: [15, 1, 2, 2] });
    expect([hpOf(fight, "r"), fight.asked]).toEqual([91, []]);
    expect(hpOf(fight.attack("A", "r", { dice: [15, 1] }), "r")).toBe(87);
  });

  test("is doubled by a critical, and counted in the odds", () => {
    expect(hpOf(rogue().attack("A", "r", { dice: [20, 1, 1, 1, 1, 1, 1] }), "r")).toBe(90);
    const { damage, isSampled } = rogue().odds("A", "r");
    const mean = damage.reduce((total, { amount, chance }) => total + amount * chance, 0);
    expect([mean, isSampled]).toEqual([expect.closeTo(0.5 * 14.5 + 0.05 * 26), false]);
  });

  test("is one question if it costs a slot, with the slot's level in it", () => {
    const fight = knowing(stage("A r", { sheets: { r: { maxHp: 99 } } }), "A", SMITE, SLOTS);
    fight.attack("A", "r", { picks: ["1"], dice: [15, 1, 1, 1, 1, 1] });
    expect([hpOf(fight, "r"), fight.asked.length]).toEqual([91, 1]);
    expect(fight.get("A").character.used).toEqual({ "Spellcasting 3": 1 });
  });
});

describe("Bless", () => {
  const blessed = () =>
    knowing(stage("A B C D r"), "A", spellNamed("Bless"), SLOTS).act("A", "feature:Bless", "D");

  test("takes three friends, and adds its die to their attacks", () => {
    const fight = blessed();
    expect([..."ABCD"].filter((each) => fight.has(each, "own:blessed"))).toEqual(["B", "C", "D"]);
    expect(fight.odds("D", "r").hit).toBeCloseTo(0.675);
    expect(hpOf(fight.attack("D", "r", { dice: [8, 2, 1] }), "r")).toBe(16);
  });

  test("ends when damage breaks its caster's concentration, or she drops", () => {
    const after = (amount, dice) => blessed().run({ type: "damage", tokens: ["A"], amount }, { dice });
    expect(after(4, [8]).has("D", "own:blessed")).toBe(true);
    expect(after(4, [7]).has("D", "own:blessed")).toBe(false);
    expect(after(20, []).has("D", "own:blessed")).toBe(false);
  });
});

describe("a reaction", () => {
  const wizard = () => knowing(stage("A r"), "A", spellNamed("Shield"), SLOTS).turnOf("r");

  test("is offered only when it could turn the hit", () => {
    expect(wizard().attack("r", "A", { dice: [15, 1] }).asked).toEqual([]);
    expect(wizard().attack("r", "A", { dice: [9] }).asked).toEqual([]);
    const fight = wizard().attack("r", "A", { dice: [14], picks: ["yes"] });
    expect([hpOf(fight, "A"), fight.preview("r", "A").check.difficulty]).toEqual([20, 20]);
    expect(fight.turnOf("A").preview("r", "A").check.difficulty).toBe(15);
  });

  test("is counted in the odds", () => {
    expect(wizard().odds("r", "A").hit).toBeCloseTo(0.3);
  });

  test("can stop a spell, whose slot is still spent", () => {
    const when = [
      { kind: "involves", any: ["spell"] },
      { kind: "sees", of: "self" },
    ];
    const trigger = { event: "declares", watch: { whom: "foes", feet: 60 }, cost: "reaction", when };
    const COUNTER = {
      name: "Counterspell",
      kind: "spell",
      level: 3,
      triggers: [{ ...trigger, steps: [{ kind: "cancel" }] }],
    };
    const fight = knowing(knowing(stage("A . r s"), "A", COUNTER, SLOTS), "r", spellNamed("Bless"), SLOTS);
    fight.turnOf("r").act("r", "feature:Bless", "s", { picks: ["yes"] });
    expect([fight.has("s", "own:blessed"), fight.has("r", "concentrating")]).toEqual([false, false]);
    expect(fight.get("r").character.used).toEqual({ "Spellcasting 1": 1 });
  });
});

test("two creatures that burn whoever hurts them do not go on for ever", () => {
  const thorns = {
    name: "Thorns",
    triggers: [{ event: "after-damage", steps: [{ kind: "damage", amount: "1" }] }],
  };
  const fight = knowing(knowing(stage("A r"), "A", thorns), "r", thorns).attack("A", "r", { dice: [15, 1] });
  expect([hpOf(fight, "A"), hpOf(fight, "r")]).toEqual([18, 14]);
});

test("the GM's own advantage is a line on the card", () => {
  expect(stage("A r").odds("A", "r", { edge: "disadvantage" }).hit).toBeCloseTo(0.55 ** 2);
});
