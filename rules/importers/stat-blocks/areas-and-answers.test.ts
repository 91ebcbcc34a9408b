import { describe, expect, test } from "vitest";
import { give, hpOf } from "../../games/classic/testing";
import type { Stage } from "../../testing/stage";
import { action, against, bruteWith, CLAW, hit, labelsOn, reaction, trait, wholly, wound } from "./playing";

const BURNS = "Each creature in the area must succeed on a DC 11 Dexterity save or take 3 fire damage.";

/** How many HP this creature loses while that is played. */
function lossOf(fight: Stage, letter: string, play: () => unknown): number {
  const before = hpOf(fight, letter);
  play();
  return before - hpOf(fight, letter);
}

describe("an area", () => {
  test.each([
    ["The brute can breathe a 20-foot line of embers.", { aim: "line", size: 20 }],
    ["The brute spits a line of embers out to 30 feet.", { aim: "line", size: 30 }],
    ["Embers fill a line 10 feet wide and 40 feet long.", { aim: "line", size: 40, width: 10 }],
    ["The brute sheds embers in a 10-foot cube originating from it.", { aim: "cube", size: 10 }],
    ["The brute gives off a 15-foot-radius cloud of embers.", { aim: "aura", size: 15 }],
    [
      "At a point it can see within 50 feet, the brute raises a 10-foot-radius, 20-foot-high pillar of embers.",
      { aim: "burst", size: 10, range: 50 },
    ],
  ])("is read from “%s”", (text, aim) => {
    expect(wholly(action(`${text} ${BURNS}`)).features[0]?.activity).toMatchObject(aim);
  });

  test("may be where it bursts as it dies", () => {
    const fight = against("A r . . B", trait(`When the brute dies, it bursts in a 5-foot radius. ${BURNS}`));
    const far = hpOf(fight, "B");
    expect(lossOf(fight, "A", () => fight.run(wound("r", 99), { otherDice: 1 }))).toBe(3);
    expect(hpOf(fight, "B")).toBe(far);
  });

  test("may stay, and harm whoever starts a turn there", () => {
    const text =
      "The brute gives off gas in a 10-foot radius. The gas spreads around corners, and its area is lightly obscured. It lingers for 1 minute. Any creature that starts its turn in the gas takes 2 poison damage.";
    const fight = against("A r", action(text)).turnOf("r");
    expect(lossOf(fight, "A", () => fight.act("r", "feature:Deed"))).toBe(0);
    expect(lossOf(fight, "A", () => fight.turnOf("A"))).toBe(2);
  });
});

describe("it answers", () => {
  test.each([
    "When an ally within 10 feet dies, the brute gains 4 temporary hit points.",
    "Trigger: An ally the brute can see dies. Response: The brute gains 4 Temporary Hit Points.",
  ])("a death: %s", (text) => {
    const fight = against("A r s", reaction(text)).turnOf("A").run(wound("s", 99));
    expect(lossOf(fight, "r", () => fight.run(wound("r", 5)))).toBe(1);
  });

  test.each([
    [11, 3],
    [5, 0],
  ])("only the attack that its parry turned: %i to hit", (total, dealt) => {
    const text =
      "The brute adds 3 to its AC against one melee attack that would hit it. On a miss, the brute makes one claw attack against the attacker.";
    const fight = against("A r", reaction(text));
    give(fight, "A", { sheet: bruteWith("Actions", CLAW).profile.sheet }).turnOf("A");
    const dice = dealt ? [total - 5, 15, 1] : [2];
    expect(lossOf(fight, "A", () => fight.attack("A", "r", { dice }))).toBe(dealt);
    expect(fight.get("r").character.conditions.map(({ label }) => label)).not.toContain("Parrying");
  });
});

test("an attack with advantage rolls two dice", () => {
  const fight = against("A r", action("The brute makes one claw attack with advantage.")).turnOf("r");
  expect(lossOf(fight, "A", () => fight.act("r", "feature:Deed", "A", { dice: [2, 18, 1] }))).toBe(3);
});

test("a rallying cry leaves it both its own boon and a quick attack", () => {
  const text =
    "The brute and each ally within 20 feet gain advantage on attack rolls until the start of the brute's next turn. The brute can then make one attack as a bonus action.";
  const fight = against("A r", action(text)).turnOf("r").act("r", "feature:Deed");
  const strike = () => fight.act("r", "granted:Attack after Deed", "A", { dice: [2, 18, 1] });
  expect(lossOf(fight, "A", strike)).toBe(3);
});

test("an order lets an ally close in and strike", () => {
  const text =
    "One ally within 30 feet can take a reaction to move up to its speed and make one melee attack.";
  const fight = against("r s . . A", action(text)).turnOf("r").act("r", "feature:Deed", "s");
  const strike = () => fight.act("s", "granted:Deed", "A", { dice: [19], otherDice: 1 });
  expect(lossOf(fight, "A", strike)).toBeGreaterThan(0);
});

test("a condition may end on another save than the one that brought it", () => {
  const text =
    "The target must succeed on a DC 30 Dexterity save or be blinded by soot for 1 minute. It can make a DC 5 Constitution save at the end of each of its turns, ending the effect on a success.";
  const fight = against("A r", hit(text))
    .turnOf("r")
    .attack("r", "A", { dice: [15], otherDice: 1 });
  expect(labelsOn(fight, "A")).toEqual(["Blinded"]);
  fight.turnOf("A").turnOf("r", { otherDice: 10 });
  expect(labelsOn(fight, "A")).toEqual([]);
});

test.each([
  [
    hit,
    "This attack deals an extra 2 cold damage against a prone target.",
    "If the target is prone, it takes an extra 2 cold damage.",
  ],
  [
    hit,
    "The target subtracts 1d4 from its saves for 1 minute.",
    "The target has -1d4 to saves for 1 minute.",
  ],
  [
    trait,
    "When the brute is bloodied, it has advantage on saves.",
    "While bloodied, the brute has advantage on saves.",
  ],
  [
    reaction,
    "Trigger: The brute takes damage from an attack. Response: The brute takes half damage from the attack.",
    "The brute halves the damage from an attack that hits it.",
  ],
  [
    action,
    "The brute turns invisible for 1 minute. It becomes visible if it attacks.",
    "The brute turns invisible for 1 minute or until it attacks.",
  ],
  [trait, "The brute doesn't need sleep, and it can't be surprised.", "The brute can't be surprised."],
])("two wordings come to the same: %#", (entries, one, other) => {
  expect(wholly(entries(one))).toEqual(wholly(entries(other)));
});

test.each([
  "When the brute is destroyed, it re-forms in its bog after 1d6 days.",
  "Whoever is slain by the brute can be restored to life only in its bog.",
])("“%s” does nothing in a fight", (text) => {
  expect(wholly(trait(text)).features).toEqual([{ name: "Knack", note: text }]);
});
