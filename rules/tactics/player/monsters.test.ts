import { beforeAll, expect, test } from "vitest";
import { creatureNamed, loadLibrary } from "../../games/classic/creatures";
import { BOW, give, stage } from "../../games/classic/testing";
import { deedsOf, played, turnPlayed } from "../testing";

beforeAll(loadLibrary);

function against(name, picture, A) {
  const { sheet, features } = creatureNamed(name);
  return give(stage(picture, { sheets: { A } }), "r", { sheet, features });
}

test.each(["Swarm of Rats", "Swarm of Bats"])("a %s goes into its prey’s space to bite", (name) => {
  const fight = against(name, "A . . . r", { ac: 5, maxHp: 200 }).turnOf("r");
  expect(turnPlayed(fight)).toMatchObject([{ type: "move", to: { x: 0, y: 0 } }, { action: "attack" }]);
});

test("a swarm that is far off, and in the air, comes down on its prey", () => {
  const fight = against("Swarm of Bats", `A ${". ".repeat(14)}r`, {
    ac: 5,
    speed: 0,
    weapons: [],
    strength: 1,
  });
  fight.run({ type: "editTokens", tokens: ["r"], changes: { height: 20 } });
  expect(played(fight).result.ending).toBe("wiped");
});

test.each(["Vampire", "Vampire Spawn"])("a %s grabs and then bites", (name) => {
  const fight = against(name, "A . r", { ac: 1, maxHp: 200, kind: "Beast" }).turnOf("r");
  const { weapons } = fight.get("r").character.sheet;
  const used = turnPlayed(fight).flatMap(
    ({ choices }) => weapons[choices?.weapon?.split("-")[1]]?.name ?? [],
  );
  expect(used).toEqual(["Grab", "Bite"]);
});

const heldBy = (about) => ({
  id: "grappled",
  label: "Grappled",
  expires: "fight-end",
  about,
  hold: true,
  origin: { token: about, feature: "Bite" },
});

test("a giant toad swallows the one whom it holds", () => {
  const fight = against("Giant Toad", "A r", { ac: 5, maxHp: 30 });
  expect(deedsOf(give(fight, "A", { conditions: [heldBy("r")] }).turnOf("r"))).toContain("Swallow");
});

test("a slam that is only for held prey is not kept back for a friend who stands near", () => {
  const fight = against("Otyugh", "A r . . s", { maxHp: 30 });
  give(fight, "r", {
    sheet: { ...fight.get("r").character.sheet, weapons: [], routine: "", multiattack: 1 },
  });
  expect(deedsOf(give(fight, "A", { conditions: [heldBy("r")] }).turnOf("r"))).toContain("Tentacle Slam");
});

test("a roper lashes out with its tendrils at those whom it cannot bite", () => {
  const fight = against("Roper", "A . . . . . . . r", { ac: 1, weapons: [BOW] }).turnOf("r");
  expect(deedsOf(fight)).toContain("attack");
});

test("a salamander whose tail is taken strikes the next hero with its spear", () => {
  const fight = against("Salamander", "A r B", { ac: 1, maxHp: 200 }).turnOf("r");
  fight.attack("r", "A", { choices: { weapon: "weapon-1" }, otherDice: 6 });
  fight
    .run({ type: "damage", tokens: ["A"], amount: 250 })
    .run({ type: "nextTurn" })
    .turnOf("r");
  expect(turnPlayed(fight)).toContainEqual(expect.objectContaining({ action: "attack", target: "B" }));
});

test("a ghost does not sit out the fight on another plane", () => {
  const fight = against("Ghost", `A ${". ".repeat(8)}r`, { weapons: [BOW], kind: "Undead" }).turnOf("r");
  expect(deedsOf(fight)).not.toContain("Etherealness");
});

test("a night hag cannot shift a hero to another plane", () => {
  const shift = creatureNamed("Night Hag").features.find(({ name }) => name === "Plane Shift");
  expect(shift.activity.aim).toBe("self");
});

test("a hero without silver, whom a werewolf cannot finish either, has lost", () => {
  expect(played(against("Werewolf", "A r", { ac: 40, maxHp: 500 })).result.ending).toBe("lost");
});

test("a roper reels in those whom it has caught, and bites", () => {
  const fight = against("Roper", "A . . . . . r", { ac: 1, maxHp: 200, weapons: [BOW] }).turnOf("r");
  expect(deedsOf(fight).slice(-2)).toEqual(["Reel", "attack"]);
});

test("a hero fights on in a hold that would only be taken again, but not in one that burns", () => {
  const grip = { ...heldBy("r"), escape: { stats: ["athletics"], difficulty: 12 } };
  const pinned = { ...grip, passives: [{ kind: "disadvantage", to: ["attack"] }] };
  const burning = { ...pinned, triggers: [{ event: "turn-end", steps: [{ kind: "damage", amount: "2" }] }] };
  const firstIn = (hold) => deedsOf(give(stage("A r"), "A", { conditions: [hold] }).turnOf("A"))[0];
  expect([pinned, burning].map(firstIn)).toEqual(["attack", "break-free"]);
});
