import { describe, expect, test } from "vitest";
import { classic } from "..";
import { hpOf, postureOf } from "../testing";
import { casting, labelsOn, teach } from "./casting";

const at = (x, y = 0) => ({ area: { at: { x, y } } });
const hurt = (token, amount) => ({ type: "damage", tokens: [token], amount });
const LET_GO = { type: "unmark", tokens: ["A"], condition: "concentrating" };
const PERSON = { kind: "Humanoid" };

test("Misty Step takes a free space within 30 ft, and draws no attack", () => {
  const fight = casting("A r", ["Misty Step"]);
  const objection = (x) =>
    fight.preview("A", undefined, { action: "feature:Misty Step", ...at(x) }).objection;
  expect([objection(1), objection(7)]).toEqual([
    expect.stringContaining("no room"),
    expect.stringContaining("beyond"),
  ]);
  expect(fight.act("A", "feature:Misty Step", undefined, at(6)).get("A").token.at).toEqual({ x: 6, y: 0 });
  expect(fight.asked).toEqual([]);
});

test("Dimension Door takes a friend through a wall", () => {
  const barriers = [{ kind: "wall", from: { x: 4, y: -1 }, to: { x: 4, y: 31 } }];
  const fight = casting("A B", ["Dimension Door"], { barriers });
  fight.act("A", "feature:Dimension Door", undefined, {
    ...at(20),
    choices: { "option-1": "With a friend" },
  });
  expect(fight.get("B").token.at.x).toBeGreaterThan(18);
});

test("Levitate lifts, and lets down gently", () => {
  const fight = casting("A B", ["Levitate"]).act("A", "feature:Levitate", "B");
  expect(fight.get("B").token.height).toBe(20);
  expect([fight.run(LET_GO).get("B").token.height, hpOf(fight, "B")]).toEqual([0, 20]);
});

test("a bonus-action spell goes only with a cantrip, in either order", () => {
  const names = ["Healing Word", "Bless", "Fire Bolt"];
  const quick = casting("A r", names).act("A", "feature:Healing Word", "A", { dice: [1] });
  expect(quick.offer("A", "feature:Bless").barred).toContain("cantrips");
  expect(quick.offer("A", "feature:Fire Bolt").barred).toBeUndefined();
  const slow = casting("A r", names).act("A", "feature:Bless", "A");
  expect(slow.offer("A", "feature:Healing Word").barred).toContain("bonus-action");
  expect(slow.turnOf("A").offer("A", "feature:Healing Word").barred).toBeUndefined();
});

test("Sleep takes the weakest first, passes over the undead, and ends with harm or a shake", () => {
  const sheets = { r: { hp: 9 }, s: { hp: 5 }, t: { hp: 12 }, u: { hp: 1, kind: "Undead" } };
  const fight = casting("A . . . . . . r s t u", ["Sleep"], { sheets });
  fight.act("A", "feature:Sleep", undefined, { ...at(9), otherDice: 4 });
  const sleepers = () => [..."rstu"].filter((each) => fight.has(each, "unconscious")).join("");
  expect(sleepers()).toBe("rs");
  fight.run(hurt("r", 1)).turnOf("t").act("t", "rouse", "s");
  expect(sleepers()).toBe("");
});

test("Shield stops every dart of Magic Missile, for one question", () => {
  const fight = teach(casting("A . r", ["Magic Missile"]), "r", ["Shield"]);
  fight.act("A", "feature:Magic Missile", "r", { otherDice: 4 });
  expect([hpOf(fight, "r"), fight.asked.length]).toEqual([20, 1]);
});

test("Eldritch Blast has two beams at level 5, and Scorching Ray may be parted", () => {
  const fight = casting("A . r\n. . s", ["Eldritch Blast", "Scorching Ray"]);
  expect(hpOf(fight.act("A", "feature:Eldritch Blast", "r", { dice: [15, 2, 15, 3] }), "r")).toBe(15);
  fight.turnOf("A").act("A", "feature:Scorching Ray", "r", { group: ["s"], dice: [15, 1, 1, 15, 2, 2, 2] });
  expect([hpOf(fight, "r"), hpOf(fight, "s")]).toEqual([13, 16]);
});

test("Acid Splash takes a second foe only beside the first", () => {
  const taken = (picture) =>
    casting(picture, ["Acid Splash"]).act("A", "feature:Acid Splash", "r", { otherDice: 1 });
  expect([hpOf(taken("A . r s"), "s"), hpOf(taken("A . r . s"), "s")]).toEqual([18, 20]);
});

describe("Counterspell", () => {
  const against = (name, slot, dice, edition) => {
    const fight = teach(teach(casting("A . r", []), "A", ["Counterspell"], edition), "r", [name]).turnOf("r");
    return fight.act("r", `feature:${name}`, "r", { choices: { slot }, dice, picks: ["yes"] });
  };

  test("stops a spell of its own level, and a higher one on a bare ability check", () => {
    expect(labelsOn(against("Bless", "3", []), "r")).not.toContain("Blessed");
    expect(labelsOn(against("Bless", "5", [11]), "r")).not.toContain("Blessed");
    expect(labelsOn(against("Bless", "5", [10]), "r")).toContain("Blessed");
  });

  test("of 2024 calls for a save, and leaves the slot", () => {
    const fight = against("Bless", "1", [1], "2024");
    expect([labelsOn(fight, "r").includes("Blessed"), fight.get("r").character.used]).toEqual([
      false,
      undefined,
    ]);
  });
});

test("Dispel Magic ends a low spell, and a high one on a check", () => {
  const fight = teach(casting("A . r", ["Dispel Magic"]), "r", ["Mage Armor", "Stoneskin"]);
  fight.turnOf("r").act("r", "feature:Mage Armor", "r").turnOf("r").act("r", "feature:Stoneskin", "r");
  const dispel = (die) =>
    fight.turnOf("A").act("A", "feature:Dispel Magic", undefined, { ...at(2), dice: [die] });
  expect(labelsOn(dispel(9), "r")).toEqual(["Concentrating: Stoneskin", "Stoneskin"]);
  expect(labelsOn(dispel(10), "r")).toEqual([]);
});

test("Mirror Image draws attacks until its decoys are gone", () => {
  const fight = casting("A r", ["Mirror Image"]).act("A", "feature:Mirror Image");
  const left = () => fight.get("A").character.conditions.find(({ label }) => label === "Mirror Image")?.value;
  const swing = (...dice) => fight.turnOf("r").attack("r", "A", { dice });
  swing(6, 5);
  expect(left()).toBe(3);
  swing(6, 6);
  expect([left(), hpOf(swing(7, 15, 1), "A")]).toEqual([2, 16]);
  swing(8, 15);
  swing(11, 15);
  expect([left(), hpOf(fight, "A")]).toEqual([undefined, 16]);
});

test("Sanctuary turns an attack aside, until its bearer attacks", () => {
  const fight = casting("A r", ["Sanctuary"]).act("A", "feature:Sanctuary", "A");
  expect(hpOf(fight.turnOf("r").attack("r", "A", { dice: [15] }), "A")).toBe(20);
  expect(labelsOn(fight.turnOf("A").attack("A", "r", { dice: [1] }), "A")).not.toContain("Sanctuary");
});

test("Invisibility gives its advantage to the attack that ends it", () => {
  const fight = casting("A . r", ["Invisibility", "Fire Bolt"])
    .act("A", "feature:Invisibility", "A")
    .turnOf("A");
  fight.act("A", "feature:Fire Bolt", "r", { dice: [1, 15, 1, 1] });
  expect([hpOf(fight, "r"), fight.has("A", "invisible"), fight.has("A", "concentrating")]).toEqual([
    18,
    false,
    false,
  ]);
});

test("Hold Person holds only a humanoid, until it saves", () => {
  const fight = casting("A . r s", ["Hold Person"], { sheets: { r: PERSON, s: { kind: "Beast" } } });
  expect(fight.preview("A", "s", { action: "feature:Hold Person" }).objection).toContain("does not work");
  expect(fight.act("A", "feature:Hold Person", "r", { dice: [15] }).has("r", "paralyzed")).toBe(true);
  expect(
    fight
      .turnOf("r")
      .turnOf("A", { dice: [16] })
      .has("r", "paralyzed"),
  ).toBe(false);
});

test("Haste gives one more attack or a Dash, and costs a turn when it ends", () => {
  const fight = casting("A B r", ["Haste"]).act("A", "feature:Haste", "B").turnOf("B");
  fight.attack("B", "r", { dice: [15, 1] }).act("B", "granted:Hasted attack", "r", { dice: [15, 1] });
  expect([hpOf(fight, "r"), fight.get("B").status.speed]).toEqual([12, 60]);
  expect(fight.offer("B", "granted:Hasted move").barred).toBeDefined();
  expect(fight.turnOf("B").act("B", "granted:Hasted move").get("B").status.speed).toBe(120);
  expect(fight.turnOf("A").run(LET_GO).turnOf("B").get("B").status).toMatchObject({ speed: 0, actions: 0 });
});

test("Slow leaves one attack, and no bonus action after it", () => {
  const fight = casting("A r", ["Slow"], { sheets: { r: { multiattack: 2 } } });
  teach(fight.act("A", "feature:Slow", undefined, { ...at(4), dice: [1] }), "r", ["Healing Word"]);
  fight.turnOf("r").attack("r", "A", { dice: [2] });
  expect(fight.preview("r", "A").objection).toBeDefined();
  expect(fight.offer("r", "feature:Healing Word").barred).toBeDefined();
});

test("Hunter's Mark adds its die, and moves only once the quarry is down", () => {
  const fight = casting("r A s", ["Hunter's Mark"]).act("A", "feature:Hunter's Mark", "r");
  expect(hpOf(fight.attack("A", "r", { dice: [15, 1, 6] }), "r")).toBe(10);
  expect(fight.log).toContain("A’s Hunter's Mark takes effect.");
  const action = "granted:Move Hunter's Mark";
  expect(fight.turnOf("A").offer("A", action).barred).toBeDefined();
  fight.run(hurt("r", 10)).act("A", action, "s");
  expect(hpOf(fight.attack("A", "s", { dice: [15, 1, 6] }), "s")).toBe(10);
});

test("Command costs a turn but not concentration", () => {
  const fight = teach(casting("A . r", ["Command"]), "r", ["Bless"])
    .turnOf("r")
    .act("r", "feature:Bless", "r");
  fight.turnOf("A").act("A", "feature:Command", "r", { choices: { "option-1": "Grovel" }, dice: [1, 1] });
  fight.run({ type: "nextTurn" });
  expect(fight.get("r").status).toMatchObject({ posture: "prone", actions: 0 });
  expect(() => fight.run({ type: "move", token: "r", to: { x: 3, y: 0 } })).toThrow("cannot move at will");
  expect(fight.has("r", "concentrating")).toBe(true);
});

test("Banishment puts a foe beyond reach while it lasts, and Plane Shift for good", () => {
  const fight = casting("A r", ["Banishment", "Plane Shift"]).act("A", "feature:Banishment", "r", {
    dice: [1],
  });
  expect(fight.turnOf("A").preview("A", "r").objection).toContain("beyond");
  fight.run(LET_GO).act("A", "feature:Plane Shift", "r", { dice: [15, 1] });
  expect(fight.get("r").token.presence).toBe("staged");
});

test("Dominate Person, resisted with advantage in a fight, turns a foe", () => {
  const fight = casting("A r", ["Dominate Person"], { sheets: { r: PERSON } });
  expect(fight.act("A", "feature:Dominate Person", "r", { dice: [1, 1] }).get("r").side).toBe("party");
  expect(fight.run(hurt("r", 1), { dice: [20] }).get("r").side).toBe("foes");
});

test("Flesh to Stone takes three failed saves", () => {
  const fight = casting("A r", ["Flesh to Stone"]).act("A", "feature:Flesh to Stone", "r", { dice: [1] });
  for (const die of [1, 20, 1]) fight.turnOf("r").turnOf("A", { dice: [die] });
  expect(fight.has("r", "petrified")).toBe(false);
  expect(
    fight
      .turnOf("r")
      .turnOf("A", { dice: [1] })
      .has("r", "petrified"),
  ).toBe(true);
});

test("Conjure Animals brings stock beasts, who go when they drop or the spell ends", async () => {
  await classic.loadLibrary();
  const fight = casting("A . . . . r", ["Conjure Animals"]);
  const choices = { slot: "5", "option-1": "Dire Wolf" };
  fight.act("A", "feature:Conjure Animals", undefined, { ...at(2, 3), choices, otherDice: 10 });
  const wolves = () =>
    [...fight.state.tokens.keys()].filter((id) => fight.get(id).name.startsWith("Dire Wolf"));
  expect(wolves().map((id) => fight.get(id).side)).toEqual(Array(4).fill("party"));
  fight.run(hurt(wolves()[0], 99));
  expect(wolves()).toHaveLength(3);
  expect(fight.run(LET_GO).state.characters.size).toBe(2);
});

test("Spare the Dying stops death saves, and Revivify raises the dead", () => {
  const fight = casting("B A C", ["Spare the Dying", "Revivify"]).run(hurt("B", 20)).run(hurt("C", 99));
  fight
    .act("A", "feature:Spare the Dying", "B")
    .turnOf("B")
    .turnOf("A")
    .act("A", "feature:Revivify", "C", { otherDice: 1 });
  expect([postureOf(fight, "B"), postureOf(fight, "C"), hpOf(fight, "C")]).toEqual(["down", "prone", 1]);
});

test("Beacon of Hope makes healing its best, and Mass Heal shares 700", () => {
  const sheets = { B: { maxHp: 600, hp: 1 }, C: { maxHp: 600, hp: 1 } };
  const fight = casting("B A C", ["Beacon of Hope", "Cure Wounds", "Mass Heal"], { sheets });
  fight.act("A", "feature:Beacon of Hope").turnOf("A").act("A", "feature:Cure Wounds", "B");
  expect(hpOf(fight, "B")).toBe(13);
  fight.turnOf("A").act("A", "feature:Mass Heal", "B");
  expect([hpOf(fight, "B"), hpOf(fight, "C")]).toEqual([363, 351]);
});

test("Shillelagh makes a club a d8 with the casting modifier", () => {
  const weapons = [{ name: "Club", attackBonus: 6, damage: "1d4+3" }];
  const fight = casting("A r", ["Shillelagh"], { sheets: { A: { weapons } } }).act("A", "feature:Shillelagh");
  expect(hpOf(fight.attack("A", "r", { dice: [8, 8] }), "r")).toBe(8);
});

test("Warding Bond halves a blow and passes it on", () => {
  const fight = casting("A B", ["Warding Bond"]).act("A", "feature:Warding Bond", "B").run(hurt("B", 10));
  expect([hpOf(fight, "A"), hpOf(fight, "B")]).toEqual([15, 15]);
  expect(labelsOn(fight.run(hurt("A", 15)), "B")).toEqual([]);
});

test("Aid raises HP and their maximum once, and Harm lowers the maximum but leaves 1 HP", () => {
  const fight = casting("A r", ["Aid", "Harm"]);
  const aid = (slot) => fight.turnOf("A").act("A", "feature:Aid", "A", { choices: { slot } }).get("A").status;
  expect([aid("2"), aid("3")]).toMatchObject([
    { hp: 25, maxHp: 25 },
    { hp: 30, maxHp: 30 },
  ]);
  expect(fight.run({ type: "endFight" }).run({ type: "rest", days: 1 }).get("A").status).toMatchObject({
    hp: 20,
    maxHp: 20,
  });
  fight.turnOf("A").act("A", "feature:Harm", "r", { otherDice: 1 });
  expect(fight.get("r").status).toMatchObject({ hp: 6, maxHp: 6 });
  expect(hpOf(fight.turnOf("A").act("A", "feature:Harm", "r", { otherDice: 6 }), "r")).toBe(1);
});

test("Guiding Bolt gives advantage to the next attack alone", () => {
  const fight = casting("A . r B", ["Guiding Bolt"]).act("A", "feature:Guiding Bolt", "r", {
    dice: [15],
    otherDice: 1,
  });
  expect(hpOf(fight.turnOf("B").attack("B", "r", { dice: [1, 15, 1] }), "r")).toBe(12);
  expect(labelsOn(fight, "r")).toEqual([]);
});

test("a reaction that grows with its slot offers each slot in its one question", () => {
  const fight = casting("A r", ["Hellish Rebuke"]).turnOf("r");
  fight.attack("r", "A", { dice: [15, 1], otherDice: 1, picks: ["3"] });
  expect([hpOf(fight, "r"), fight.get("A").character.used]).toEqual([16, { "Spellcasting 3": 1 }]);
});

test("Enlarge makes its target a size larger while it lasts", () => {
  const fight = casting("A B r", ["Enlarge/Reduce"]).act("A", "feature:Enlarge/Reduce", "B");
  expect([fight.get("B").figure.size, fight.run(LET_GO).get("B").figure.size]).toEqual([2, 1]);
});

test("the card gives the dice of the slot picked, and leaves out what comes later", () => {
  const settings = { action: "feature:Spiritual Weapon", choices: { slot: "4" } };
  const notes = casting("A . r", ["Spiritual Weapon"]).preview("A", "r", settings).notes.join();
  expect(notes).toContain("2d8+4 force");
  expect(notes).not.toContain("bonus action");
});
