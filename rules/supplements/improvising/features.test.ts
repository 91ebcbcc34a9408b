import { describe, expect, test } from "vitest";
import { oddsOf } from "../../engine/actions/odds";
import { damage, stage } from "../../games/martial/testing";
import { featureSchema } from "../../records/features/feature";
import { campaignOf } from "../../records/lookup";

const give = (fight, letter, ...features) =>
  fight.run({ type: "editCharacter", character: letter, changes: { features } });
const hp = (fight, letters) => [...letters].map((letter) => fight.get(letter).status.hp);

const BLAST = {
  name: "Blast",
  kind: "spell",
  activity: {
    aim: "burst",
    range: 60,
    size: 10,
    steps: [
      {
        kind: "save",
        save: "agility",
        difficulty: "9",
        works: [{ kind: "damage", amount: "2d6", half: true }],
      },
    ],
  },
};
const area = { at: { x: 5, y: 0 }, corner: { x: 5, y: 0 } };
const crowd = () => give(stage("A . . . r s B . . t"), "A", BLAST);

describe("an area", () => {
  test("has each victim save, and rolls its damage once", () => {
    const fight = crowd().act("A", "feature:Blast", undefined, { area, dice: [1, 1, 1, 1, 6, 6, 2, 3] });
    expect(hp(fight, "rsBt")).toEqual([3, 6, 7, 8]);
  });

  test("leaves out whom the GM spares, who stays on the card", () => {
    const settings = { action: "feature:Blast", area, spared: ["B"] };
    const { parts } = crowd().preview("A", undefined, settings);
    expect(parts.map(({ target, included }) => [target.id, included])).toEqual([
      ["B", false],
      ["r", true],
      ["s", true],
    ]);
    const fight = crowd().act("A", "feature:Blast", undefined, { ...settings, otherDice: 1 });
    expect(hp(fight, "rsB")).toEqual([6, 6, 12]);
  });

  test("gives exact odds for each victim", () => {
    const fight = crowd();
    const proposal = fight.preview("A", undefined, { action: "feature:Blast", area });
    const { hit: saves, fell } = oddsOf(fight.state, { ...proposal, ...proposal.parts[1] });
    expect(saves).toBeCloseTo(10 / 36);
    expect(fell).toBeCloseTo((26 / 36) * (15 / 36));
  });

  test("cannot be put beyond its range, or made larger than the limit", () => {
    const far = { at: { x: 20, y: 0 }, corner: { x: 20, y: 0 } };
    expect(() => crowd().act("A", "feature:Blast", undefined, { area: far })).toThrow(
      "beyond the range of 60 ft",
    );
    expect(() => featureSchema.parse({ ...BLAST, activity: { ...BLAST.activity, size: 10_000 } })).toThrow(
      "300",
    );
  });
});

describe("uses", () => {
  const POTION = {
    name: "Potion",
    kind: "item",
    uses: { count: 1, refill: "never" },
    activity: { aim: "ally", steps: [{ kind: "heal", amount: "2" }] },
  };

  test("in all are gone for good", () => {
    const fight = give(stage("A"), "A", POTION).run(damage("A", 6)).act("A", "feature:Potion", "A");
    expect(hp(fight, "A")).toEqual([8]);
    expect(fight.run({ type: "rest", days: 1 }).offer("A", "feature:Potion").barred).toBe(
      "No Potion is left.",
    );
  });

  test("a day outlast the fight, and come back with a rest", () => {
    const fight = give(stage("A r"), "A", { ...POTION, uses: { count: 1, refill: "day" } }).turnOf("A");
    fight.act("A", "feature:Potion", "A").run({ type: "endFight" });
    expect(fight.offer("A", "feature:Potion").barred).toContain("until a rest");
    expect(fight.run({ type: "rest", days: 1 }).offer("A", "feature:Potion").barred).toBeUndefined();
  });

  test("come back on a die as the owner's turn starts", () => {
    const fight = give(stage("A r"), "r", { ...POTION, uses: { count: 1, refill: "recharge" } }).turnOf("r");
    fight.act("r", "feature:Potion", "r").turnOf("r", { dice: [4] });
    expect(fight.offer("r", "feature:Potion").barred).toContain("not come back");
    expect(fight.turnOf("r", { dice: [5] }).offer("r", "feature:Potion").barred).toBeUndefined();
  });

  test("of a bonus action leave the action, but there is one a turn", () => {
    const quick = { ...POTION, uses: undefined, activity: { ...POTION.activity, cost: "bonus" } };
    const fight = give(stage("A r"), "A", quick).turnOf("A").act("A", "feature:Potion", "A");
    expect(fight.offer("A", "attack").barred).toBeUndefined();
    expect(fight.offer("A", "feature:Potion").barred).toContain("bonus action");
  });
});

describe("a stunt", () => {
  const KICK = {
    name: "Kick",
    kind: "stunt",
    activity: {
      aim: "foe",
      steps: [
        {
          kind: "check",
          contest: true,
          against: "agility",
          stat: "strength",
          works: [
            { kind: "push", feet: 10 },
            {
              kind: "condition",
              name: "Winded",
              passives: [{ kind: "bonus", to: ["attack"], amount: "-2" }],
            },
          ],
          fails: [{ kind: "condition", name: "Prone", on: "self" }],
        },
      ],
    },
  };

  test("has outcomes by how it goes, for the target and for the user", () => {
    const won = stage("A r").act("A", "stunt", "r", { stunt: KICK, dice: [4, 4] });
    expect([won.get("r").token.at.x, won.has("r", "own:winded"), won.has("A", "prone")]).toEqual([
      3,
      true,
      false,
    ]);
    const lost = stage("A r").act("A", "stunt", "r", { stunt: KICK, dice: [4, 3] });
    expect([lost.get("r").token.at.x, lost.has("r", "own:winded"), lost.has("A", "prone")]).toEqual([
      1,
      false,
      true,
    ]);
  });

  test("once kept is on everyone's list, and its condition is offered again", () => {
    const fight = stage("A r").act("A", "stunt", "r", { stunt: KICK, dice: [1, 1] });
    expect(fight.run({ type: "keepStunt", stunt: KICK }).offer("r", "house:Kick")).toBeDefined();
    expect(campaignOf(fight.state).conditions).toMatchObject([
      { name: "Winded", passives: [{ amount: "-2" }] },
    ]);
  });

  test("that is an attack may do no damage, and still have its effect", () => {
    const net = {
      name: "Net",
      activity: {
        aim: "foe",
        range: 20,
        steps: [{ kind: "attack", stat: "agility", works: [{ kind: "condition", name: "entangled" }] }],
      },
    };
    const fight = stage("A . r").act("A", "stunt", "r", { stunt: net, dice: [5, 5] });
    expect([hp(fight, "r"), fight.has("r", "entangled")]).toEqual([[8], true]);
  });

  test("with dice that cannot be read is objected to", () => {
    const stunt = { name: "Oops", activity: { aim: "foe", steps: [{ kind: "damage", amount: "lots" }] } };
    expect(stage("A r").preview("A", "r", { action: "stunt", stunt }).objection).toContain("“lots”");
  });
});
