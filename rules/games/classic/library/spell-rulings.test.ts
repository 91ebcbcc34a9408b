// Spells that are made of several words at once, where one could undo another.

import { expect, test } from "vitest";
import { classic } from "..";
import { give, hpOf, postureOf } from "../testing";
import { casting, labelsOn, teach } from "./casting";

const at = (x, y = 0, more = {}) => ({ area: { at: { x, y }, ...more } });
const hurt = (token, amount, kind) => ({ type: "damage", tokens: [token], amount, kind });
const NEXT = { type: "nextTurn" };
const TOUGH = { maxHp: 200 };

test("Acid Arrow burns once more, and half on a miss", () => {
  const shoot = (die) =>
    casting("A . r", ["Acid Arrow"]).act("A", "feature:Acid Arrow", "r", { dice: [die], otherDice: 2 });
  expect(hpOf(shoot(2), "r")).toBe(16);
  expect(
    hpOf(
      shoot(15)
        .turnOf("r")
        .turnOf("A", { dice: [1, 1] })
        .turnOf("r")
        .turnOf("A"),
      "r",
    ),
  ).toBe(10);
});

test("Heat Metal needs metal to heat", () => {
  const against = (r) => casting("A . r", ["Heat Metal"], { sheets: { r } });
  const cast = (fight) => fight.act("A", "feature:Heat Metal", "r", { dice: [1, 1] });
  const weapons = [{ name: "Bite", natural: true, damage: "1d4" }];
  expect(() => cast(against({ weapons }))).toThrow("does not work on r");
  expect(hpOf(cast(give(against({ weapons }), "r", { gear: "Chain mail" })), "r")).toBe(18);
});

test("Heat Metal burns again only in a later turn", () => {
  const fight = casting("A . r", ["Heat Metal"]).act("A", "feature:Heat Metal", "r", { dice: [1, 1] });
  expect(fight.offer("A", "granted:Heat Metal again").barred).toBeDefined();
  expect(hpOf(fight.turnOf("A").act("A", "granted:Heat Metal again", "r", { dice: [2, 2] }), "r")).toBe(14);
});

test("Hideous Laughter keeps its victim down, and harm gives a save with advantage", () => {
  const fight = casting("A . r", ["Hideous Laughter"]).act("A", "feature:Hideous Laughter", "r", {
    dice: [1],
  });
  expect(postureOf(fight, "r")).toBe("prone");
  expect(fight.run(hurt("r", 1), { dice: [1, 20] }).has("r", "incapacitated")).toBe(false);
});

test("Hypnotic Pattern ends whole with harm", () => {
  const fight = casting("A . . . . . . r", ["Hypnotic Pattern"]);
  fight.act("A", "feature:Hypnotic Pattern", undefined, { ...at(7), dice: [1] });
  expect(fight.get("r").status.speed).toBe(0);
  expect(labelsOn(fight.run(hurt("r", 1)), "r")).toEqual([]);
  expect(fight.log).toContain("r is no longer charmed.");
});

test("Fear allows no save while the caster is in sight", () => {
  const fight = casting("A . r", ["Fear"]);
  fight.act("A", "feature:Fear", undefined, {
    ...at(0, 0, { corner: { x: 1, y: 0 }, direction: { x: 1, y: 0 } }),
    dice: [1],
  });
  expect(fight.turnOf("r").turnOf("A").has("r", "frightened")).toBe(true);
  fight.run({ type: "mark", tokens: ["A"], condition: "invisible" });
  expect(
    fight
      .turnOf("r")
      .turnOf("A", { dice: [20] })
      .has("r", "frightened"),
  ).toBe(false);
});

test("Vampiric Touch heals by half, and Fire Shield burns an attacker", () => {
  const fight = casting("A r", ["Vampiric Touch", "Fire Shield"], { sheets: { A: { hp: 10 } } });
  expect(hpOf(fight.act("A", "feature:Vampiric Touch", "r", { dice: [15, 3, 3, 3] }), "A")).toBe(14);
  fight
    .turnOf("A")
    .act("A", "feature:Fire Shield")
    .turnOf("r")
    .attack("r", "A", { dice: [15, 1, 20, 2, 2] });
  expect(hpOf(fight, "r")).toBe(7);
});

test("Heroism gives the caster's modifier each turn", () => {
  const fight = casting("A B", ["Heroism"]).act("A", "feature:Heroism", "B").turnOf("B");
  expect(fight.get("B").character.sheet.tempHp).toBe(4);
});

test("Death Ward holds once", () => {
  const fight = casting("A B", ["Death Ward"]).act("A", "feature:Death Ward", "B");
  expect([hpOf(fight.run(hurt("B", 25)), "B"), hpOf(fight.run(hurt("B", 1)), "B")]).toEqual([1, 0]);
});

test("Feather Fall saves a group for one slot", () => {
  const fight = casting("A B C", ["Feather Fall"]).run({
    type: "editTokens",
    tokens: ["B", "C"],
    changes: { height: 30 },
  });
  fight.run({ type: "drop", tokens: ["B", "C"] }, { otherDice: 3 });
  expect([hpOf(fight, "B"), hpOf(fight, "C"), postureOf(fight, "C")]).toEqual([20, 20, "standing"]);
  expect(fight.get("A").character.used).toEqual({ "Spellcasting 1": 1 });
});

test("Meteor Swarm strikes each creature once", () => {
  const fight = casting(`A ${". ".repeat(19)}r`, ["Meteor Swarm"], { sheets: { r: TOUGH } });
  fight.act("A", "feature:Meteor Swarm", undefined, { ...at(20), otherDice: 1 });
  expect(hpOf(fight.act("A", "granted:Next meteor", undefined, at(21)), "r")).toBe(160);
});

test("Confusion rolls for each turn", () => {
  const fight = casting("A . . . . r", ["Confusion"]).act("A", "feature:Confusion", undefined, {
    ...at(5),
    dice: [1],
  });
  expect(fight.run(NEXT, { dice: [4] }).get("r").status).toMatchObject({
    actions: 0,
    prevented: { walking: "Does nothing" },
  });
});

test("Disintegrate leaves no death saves, and Finger of Death leaves a zombie", () => {
  const fight = teach(casting("A B . r", [], { sheets: { B: { maxHp: 50 } } }), "r", [
    "Disintegrate",
    "Finger of Death",
  ]);
  expect(postureOf(fight.turnOf("r").act("r", "feature:Disintegrate", "B", { otherDice: 2 }), "B")).toBe(
    "dead",
  );
  fight.turnOf("r").act("r", "feature:Finger of Death", "A", { otherDice: 2 }).turnOf("r");
  expect(fight.log.at(-1) + fight.log.at(-2)).toContain("Zombie");
});

test("Protection from Evil and Good hampers only such creatures", () => {
  const name = "Protection from Evil and Good";
  const fight = casting("r A s", [name], { sheets: { r: { kind: "Fiend" } } }).act(
    "A",
    `feature:${name}`,
    "A",
  );
  expect(["r", "s"].map((each) => fight.preview(each, "A").check.dice.keep)).toEqual(["lowest", undefined]);
});

test("Divine Smite of 2024 is added to a hit, and its Sleep takes two saves", () => {
  const fight = teach(casting("A r . . s", []), "A", ["Divine Smite", "Sleep"], "2024");
  expect(hpOf(fight.attack("A", "r", { dice: [15], otherDice: 1, picks: ["0"] }), "r")).toBe(14);
  fight.turnOf("A").act("A", "feature:Sleep", undefined, { ...at(4), dice: [1] });
  expect(
    fight
      .turnOf("s")
      .turnOf("A", { dice: [1] })
      .has("s", "unconscious"),
  ).toBe(true);
});

test("the log has Shield raise the AC, and leaves the roll as it fell", () => {
  const fight = casting("A r", ["Shield"])
    .turnOf("r")
    .attack("r", "A", { dice: [12] });
  expect(fight.log.at(-1)).toContain("17 against AC 20");
});

test("Faerie Fire and See Invisibility undo invisibility", () => {
  const unseen = (name) =>
    casting("A . . . . r", [name]).run({ type: "mark", tokens: ["r"], condition: "invisible" });
  const sees = (fight) => fight.state.game.canSee(fight.state, fight.get("A"), fight.get("r"));
  expect(
    sees(unseen("Faerie Fire").act("A", "feature:Faerie Fire", undefined, { ...at(5), dice: [1] })),
  ).toBe(true);
  expect(sees(unseen("See Invisibility").act("A", "feature:See Invisibility"))).toBe(true);
  expect(sees(unseen("True Seeing").act("A", "feature:True Seeing", "A"))).toBe(true);
});

test("Blur does not fool blindsight", () => {
  const fight = casting("r A s", ["Blur"], { sheets: { r: { senses: "blindsight 30 ft" } } }).act(
    "A",
    "feature:Blur",
  );
  expect(["r", "s"].map((each) => fight.preview(each, "A").check.dice.keep)).toEqual([undefined, "lowest"]);
});

test("Polymorph offers beasts up to its target's level, and ends with concentration", async () => {
  await classic.loadLibrary();
  const fight = casting("A B", ["Polymorph"], { sheets: { B: { level: 2 } } });
  const { choices } = fight.preview("A", "B", { action: "feature:Polymorph" });
  const forms = choices.find(({ id }) => id === "form").options.map(({ value }) => value);
  expect([forms.includes("Polar Bear"), forms.includes("Mammoth")]).toEqual([true, false]);
  expect(hpOf(fight.act("A", "feature:Polymorph", "B", { choices: { form: "Polar Bear" } }), "B")).toBe(42);
  expect(hpOf(fight.run({ type: "unmark", tokens: ["A"], condition: "concentrating" }), "B")).toBe(20);
});

test("Fly lets a walker rise, and Levitate holds one up", () => {
  const fight = casting("A B", ["Fly", "Levitate"]).act("A", "feature:Fly", "B");
  expect(JSON.stringify(fight.get("B").status)).toContain('"fly":60');
  expect(fight.turnOf("A").act("A", "feature:Levitate", "B").run(NEXT).get("B").token.height).toBe(20);
});

test("what covers a foe from the caster is nothing to a floating weapon", () => {
  const fight = casting("A . s r", ["Fire Bolt", "Spiritual Weapon"]);
  const armor = (action) => fight.preview("A", "r", { action }).check.difficulty;
  expect([armor("feature:Fire Bolt"), armor("feature:Spiritual Weapon")]).toEqual([17, 15]);
  fight.act("A", "feature:Spiritual Weapon", "r", { dice: [2] }).turnOf("A");
  expect(armor("granted:Spiritual Weapon attack")).toBe(15);
});

test("a spell of an hour outlasts the fight but not a short rest, and one of 8 hours outlasts both", () => {
  const fight = casting("A", ["Mage Armor", "Barkskin"]).act("A", "feature:Mage Armor", "A");
  fight.turnOf("A").act("A", "feature:Barkskin", "A").run({ type: "endFight" });
  expect(labelsOn(fight, "A")).toContain("Barkskin");
  expect(labelsOn(fight.run({ type: "shortRest" }), "A")).toEqual(["Mage Armor"]);
});

test("the two kinds of damage of Flame Strike are one blow", () => {
  const struck = (B) =>
    casting("A . . . . B", ["Flame Strike"], { sheets: { B } }).act("A", "feature:Flame Strike", undefined, {
      ...at(5),
      otherDice: 2,
    });
  const felled = struck({ maxHp: 40, hp: 3 }).log;
  expect(felled).toContain("B takes 16 damage, and has 0 of 40 HP.");
  expect(felled.filter((line) => /death save/.test(line))).toEqual([]);
  expect(postureOf(struck({ maxHp: 12, hp: 3 }), "B")).toBe("dead");
});

test("the rays that are left when their target dies go at another foe, but darts do not", () => {
  const cast = (spell) =>
    casting("A . r s", [spell], { sheets: { r: { hp: 1 } } }).act("A", `feature:${spell}`, "r", {
      otherDice: 4,
      adHoc: 20,
    });
  expect(cast("Scorching Ray").log.filter((line) => /(hits|misses) s /.test(line))).toHaveLength(2);
  expect(hpOf(cast("Magic Missile"), "s")).toBe(20);
});
