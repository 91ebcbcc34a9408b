import { expect, test } from "vitest";
import { hpOf, postureOf } from "../../games/classic/testing";
import { against, bruteWith, CLAW, labelsOn } from "./playing";

const SNAP = "Snap. Melee Attack Roll: +5, reach 5 ft. Hit: 4 (1d4 + 2) Slashing damage";
const STURDY = { sheets: { A: { maxHp: 100 }, B: { maxHp: 100 } } };

test("a condition that a later sentence hangs on another is escaped by the same save", () => {
  const stung = (save) =>
    against(
      "A r",
      [
        "Actions",
        `${CLAW} The target must succeed on a DC 12 Constitution saving throw or be poisoned for 1 minute. The target is blinded while poisoned in this way.`,
      ],
      STURDY,
    ).attack("r", "A", { dice: [15, 1, save] });
  expect([labelsOn(stung(1), "A"), labelsOn(stung(20), "A")]).toEqual([["Poisoned", "Blinded"], []]);
});

test("one use may take the place of two attacks", () => {
  const { sheet } = bruteWith(
    "Actions",
    "Multiattack. The brute makes three Snap attacks. It can replace two attacks with a use of Hoot.",
    `${SNAP}.`,
    "Hoot. Wisdom Saving Throw: DC 12, one creature within 30 feet. Failure: 3 (1d6) Psychic damage.",
  ).profile;
  expect(sheet.routine).toBe("3 Snap; Snap, Hoot");
});

test("two attacks may have to go to two targets", () => {
  const fight = against(
    "A r B",
    [
      "Actions",
      "Multiattack. The brute makes two claw attacks. It can't make both attacks against the same target.",
      CLAW,
    ],
    STURDY,
  )
    .turnOf("r")
    .attack("r", "A", { dice: [2] });
  expect([fight.preview("r", "A").objection, fight.preview("r", "B").objection]).toEqual([
    expect.any(String),
    undefined,
  ]);
  expect(fight.turnOf("A").turnOf("r").preview("r", "A").objection).toBeUndefined();
});

test("a pact caster's spells spend its few slots", () => {
  const { features } = bruteWith(
    "Spellcasting. The brute is a 3rd-level spellcaster (spell save DC 12). Its slots come back after a short rest. It knows these spells:",
    "1st-2nd level (2 2nd-level slots): sleep, shatter",
  ).profile;
  expect(features.map(({ atWill, slots }) => atWill ?? slots)).toEqual([
    undefined,
    undefined,
    { counts: [0, 2], refill: "short-rest" },
  ]);
});

test("the weak are put to sleep, and otherwise hurt", () => {
  const droned = (maxHp) =>
    against(
      "A r",
      [
        "Actions",
        "Drone. Wisdom Saving Throw: DC 30, one creature within 30 feet. Failure: If the target has 15 Hit Points or fewer, it has the Stunned condition for 1 minute. Otherwise, the target takes 5 Psychic damage.",
      ],
      { sheets: { A: { maxHp } } },
    ).act("r", "feature:Drone", "A", { dice: [10] });
  expect([labelsOn(droned(15), "A"), hpOf(droned(15), "A"), hpOf(droned(16), "A")]).toEqual([
    ["Stunned"],
    15,
    11,
  ]);
});

test("a reaction strikes back at whoever hurt it", () => {
  const fight = against(
    "A r",
    [
      "Actions",
      `${SNAP}.`,
      "Reactions",
      "Spite. Trigger: The brute takes damage from a creature within 5 feet. Response: The brute makes one Snap attack against that creature.",
    ],
    STURDY,
  );
  expect(hpOf(fight.turnOf("A").attack("A", "r", { dice: [15, 1, 15, 1] }), "A")).toBe(97);
});

test("a friend can close a wound, with a check", () => {
  const wounded = () =>
    against(
      "B A r",
      [
        "Actions",
        `${SNAP}, and the target receives a weeping wound. While wounded, the target loses 2 (1d4) Hit Points at the start of each of its turns. The wound closes after 1 minute, after a spell restores Hit Points to the target, or after the target or a creature within 5 feet of it takes an action to stanch the wound, doing so by succeeding on a DC 11 Wisdom (Medicine) check.`,
      ],
      STURDY,
    ).attack("r", "A", { dice: [15, 1] });
  const tended = (face) => labelsOn(wounded().act("B", "rouse", "A", { dice: [face] }), "A");
  expect([tended(2), tended(19)]).toEqual([["Wounded"], []]);
});

test("only some shapes can bite", () => {
  const fight = against("A r . .\n. . . .", [
    "Actions",
    `${SNAP.replace("Snap", "Snap (Newt Form Only)")}.`,
    "Bonus Actions",
    "Slough. The brute shape-shifts into a Large newt (Speed 10 ft., Swim 50 ft.), or it returns to its true form. Its game statistics are the same in each form, except for its Speed.",
  ]);
  const objection = () => fight.preview("r", "A", { choices: { weapon: "weapon-0" } }).objection;
  fight.act("r", "feature:Slough", undefined, {
    choices: { "option-1": "True form" },
  });
  expect(objection()).toContain("Snap");
  fight.turnOf("A").turnOf("r").act("r", "feature:Slough");
  expect([objection(), fight.get("r").status.speeds.swim]).toEqual([undefined, 50]);
});

test("a hit that steadies its hand helps the next blow, and no other", () => {
  const entry = `${SNAP}, and the brute has Advantage on the next attack roll it makes before the end of this turn.`;
  const fight = against(
    "A r",
    ["Actions", "Multiattack. The brute makes three Snap attacks.", entry],
    STURDY,
  ).turnOf("r");
  expect(labelsOn(fight.attack("r", "A", { dice: [18, 1] }), "r")).toContain("Poised");
  expect(labelsOn(fight.attack("r", "A", { dice: [2, 2] }), "r")).not.toContain("Poised");
});

test("a dread that hurts at each failed save ends with the first success", () => {
  const entry = `${CLAW} The target must succeed on a DC 14 Wisdom saving throw or be frightened for 1 minute. A creature can repeat the saving throw at the end of each of its turns, taking 6 psychic damage on a failure or ending the effect on itself on a success.`;
  const fight = against("A r", ["Actions", entry], STURDY)
    .turnOf("r")
    .attack("r", "A", { dice: [18, 1, 1] })
    .turnOf("A");
  fight.turnOf("r", { dice: [1] }).turnOf("A");
  expect([hpOf(fight, "A"), fight.has("A", "frightened")]).toEqual([91, true]);
  fight.turnOf("r", { dice: [20] });
  expect([hpOf(fight, "A"), fight.has("A", "frightened")]).toEqual([91, false]);
});

test("only the second claw to hit one foe in a turn rends it", () => {
  const routine =
    "Multiattack. The brute makes two Claw attacks. If both Claw attacks hit one creature, the target takes 20 slashing damage.";
  const fight = against("A r B", ["Actions", routine, CLAW], STURDY);
  const claw = (foe) => fight.attack("r", foe, { dice: [18, 1] });
  fight.turnOf("r");
  ["A", "B"].forEach(claw);
  expect(fight.log.join(" ")).not.toContain("r uses");
  fight.turnOf("r");
  ["A", "A"].forEach(claw);
  expect([hpOf(fight, "A"), hpOf(fight, "B")]).toEqual([71, 97]);
});

test("one that burns itself out harms all who are near before it dies", () => {
  const entry =
    "Flare. Each creature within 10 feet of the brute must succeed on a DC 12 Dexterity saving throw or take 5 fire damage. The brute then dies.";
  const fight = against("A r B", ["Actions", entry], STURDY)
    .turnOf("r")
    .act("r", "feature:Flare", undefined, { dice: [2, 2] });
  expect([hpOf(fight, "A"), hpOf(fight, "B"), postureOf(fight, "r")]).toEqual([95, 95, "dead"]);
});

test("a teleport leaves its harm where it started", () => {
  const fight = against(
    "A r . . . . . B",
    [
      "Actions",
      "Blink. The brute teleports up to 30 feet to an unoccupied space it can see, and each creature within 5 feet of the space it left takes 4 Cold damage.",
    ],
    STURDY,
  );
  const { at } = fight.get("B").token;
  fight.act("r", "feature:Blink", undefined, {
    area: { at: { x: at.x - 1, y: at.y } },
  });
  expect([hpOf(fight, "A"), hpOf(fight, "B"), postureOf(fight, "r")]).toEqual([96, 100, "standing"]);
});

test("after an action, the slowed have no bonus action", () => {
  const fight = against(
    "A r",
    [
      "Actions",
      `${SNAP}.`,
      "Doze. Until the end of its next turn, the brute can take either an action or a Bonus Action on its turn, not both.",
      "Bonus Actions",
      "Hop. The brute moves up to 10 feet.",
    ],
    STURDY,
  );
  fight.turnOf("r").act("r", "feature:Doze");
  expect(fight.offer("r", "feature:Hop").barred).toBeTruthy();
});
