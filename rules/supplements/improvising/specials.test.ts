import { describe, expect, test } from "vitest";
import { oddsOf } from "../../engine/actions/odds";
import { damage, stage } from "../../games/martial/testing";
import { campaignOf } from "../../records/lookup";
import { specialSchema } from "../../records/special";

const give = (fight, letter, ...specials) =>
  fight.run({ type: "editCharacter", character: letter, changes: { specials } });
const hp = (fight, letters) => [...letters].map((letter) => fight.get(letter).status.hp);

const BLAST = {
  name: "Blast",
  kind: "spell",
  aim: "burst",
  range: 60,
  size: 10,
  test: "save",
  against: "agility",
  difficulty: 9,
  outcomes: [{ kind: "damage", dice: "2d6", half: true }],
};
const area = { at: { x: 5, y: 0 }, corner: { x: 5, y: 0 } };
const crowd = () => give(stage("A . . . r s B . . t"), "A", BLAST);

describe("an area", () => {
  test("has each victim save, and rolls its damage once", () => {
    const fight = crowd().act("A", "special:Blast", undefined, { area, dice: [1, 1, 1, 1, 6, 6, 2, 3] });
    expect(hp(fight, "rsBt")).toEqual([3, 6, 7, 8]);
  });

  test("leaves out whom the GM spares, who stays on the card", () => {
    const settings = { action: "special:Blast", area, spared: ["B"] };
    const { parts } = crowd().preview("A", undefined, settings);
    expect(parts.map(({ target, included }) => [target.id, included])).toEqual([
      ["B", false],
      ["r", true],
      ["s", true],
    ]);
    const fight = crowd().act("A", "special:Blast", undefined, { ...settings, otherDice: 1 });
    expect(hp(fight, "rsB")).toEqual([6, 6, 12]);
  });

  test("gives exact odds for each victim", () => {
    const fight = crowd();
    const proposal = fight.preview("A", undefined, { action: "special:Blast", area });
    const { hit: saves, fell } = oddsOf(fight.state, { ...proposal, ...proposal.parts[1] });
    expect(saves).toBeCloseTo(10 / 36);
    expect(fell).toBeCloseTo((26 / 36) * (15 / 36));
  });

  test("cannot be put beyond its range, or made larger than the limit", () => {
    const far = { at: { x: 20, y: 0 }, corner: { x: 20, y: 0 } };
    expect(() => crowd().act("A", "special:Blast", undefined, { area: far })).toThrow(
      "beyond the range of 60 ft",
    );
    expect(() => specialSchema.parse({ ...BLAST, size: 10_000 })).toThrow("300");
  });
});

describe("uses", () => {
  const POTION = {
    name: "Potion",
    kind: "item",
    aim: "ally",
    uses: "total",
    outcomes: [{ kind: "healing", dice: "2" }],
  };

  test("in all are gone for good", () => {
    const fight = give(stage("A"), "A", POTION).run(damage("A", 6)).act("A", "special:Potion", "A");
    expect(hp(fight, "A")).toEqual([8]);
    expect(fight.run({ type: "rest", days: 1 }).offer("A", "special:Potion").barred).toBe(
      "No Potion is left.",
    );
  });

  test("a day outlast the fight, and come back with a rest", () => {
    const fight = give(stage("A r"), "A", { ...POTION, uses: "daily" }).turnOf("A");
    fight.act("A", "special:Potion", "A").run({ type: "endFight" });
    expect(fight.offer("A", "special:Potion").barred).toContain("until a rest");
    expect(fight.run({ type: "rest", days: 1 }).offer("A", "special:Potion").barred).toBeUndefined();
  });

  test("come back on a die as the owner's turn starts", () => {
    const fight = give(stage("A r"), "r", { ...POTION, uses: "recharge" }).turnOf("r");
    fight.act("r", "special:Potion", "r").turnOf("r", { dice: [4] });
    expect(fight.offer("r", "special:Potion").barred).toContain("not come back");
    expect(fight.turnOf("r", { dice: [5] }).offer("r", "special:Potion").barred).toBeUndefined();
  });

  test("of a bonus action leave the action, but there is one a turn", () => {
    const quick = { ...POTION, uses: "unlimited", cost: "bonus" };
    const fight = give(stage("A r"), "A", quick).turnOf("A").act("A", "special:Potion", "A");
    expect(fight.offer("A", "attack").barred).toBeUndefined();
    expect(fight.offer("A", "special:Potion").barred).toContain("bonus action");
  });
});

describe("a stunt", () => {
  const KICK = {
    name: "Kick",
    kind: "stunt",
    test: "contest",
    stat: "strength",
    against: "agility",
    outcomes: [
      { kind: "push", feet: 10 },
      { kind: "condition", name: "Winded", toHit: -2 },
      { kind: "prone", when: "fails", on: "user" },
    ],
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
    expect(campaignOf(fight.state).conditions).toMatchObject([{ name: "Winded", toHit: -2 }]);
  });

  test("that is an attack may do no damage, and still have its effect", () => {
    const net = {
      name: "Net",
      range: 20,
      test: "attack",
      stat: "agility",
      outcomes: [{ kind: "condition", name: "entangled" }],
    };
    const fight = stage("A . r").act("A", "stunt", "r", { stunt: net, dice: [5, 5] });
    expect([hp(fight, "r"), fight.has("r", "entangled")]).toEqual([[8], true]);
  });

  test("with dice that cannot be read is objected to", () => {
    const stunt = { name: "Oops", outcomes: [{ kind: "damage", dice: "lots" }] };
    expect(stage("A r").preview("A", "r", { action: "stunt", stunt }).objection).toContain("“lots”");
  });
});
