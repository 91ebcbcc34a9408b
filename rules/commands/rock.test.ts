import { expect, test } from "vitest";
import { shove } from "../engine/fight/falling";
import { move, stage } from "../games/martial/testing";

const at = (x, y) => ({ x, y });
const HERE = "encounter-1";

/** A room, from which a corridor 5 ft wide runs east along row 1. Round them is rock, unless the map has a ground. */
function dungeon(ground) {
  return stage("A B\nC D")
    .edit((play) => play.update("encounters", HERE, ({ map }) => Object.assign(map, { ground })))
    .run({ type: "drawRoom", from: at(0, 0), to: at(3, 3), ground: "flagstone" })
    .run({ type: "drawCorridor", through: [at(4, 1), at(14, 1)], ground: "flagstone" });
}
const places = (fight, letters) => [...letters].map((letter) => fight.get(letter).token.at);
const shift = (letters, by) => ({ type: "shiftTokens", tokens: [...letters], by });

test.each([undefined, "grass"])(
  "a party that is dragged into a corridor files in, on %s ground",
  (ground) => {
    const fight = dungeon(ground).run(shift("DABC", at(9, 0)));
    expect(places(fight, "DCAB")).toEqual([at(10, 1), at(9, 1), at(8, 1), at(7, 1)]);
  },
);

test("a party keeps its formation where there is room", () => {
  expect(places(dungeon().run(shift("ABCD", at(2, 2))), "ABCD")).toEqual([
    at(2, 2),
    at(3, 2),
    at(2, 3),
    at(3, 3),
  ]);
});

test.each([move("A", 8, 5), shift("A", at(8, 5))])(
  "$type puts a token in rock only when forced",
  (command) => {
    expect(() => dungeon().run(command)).toThrow("That is solid rock.");
    expect(places(dungeon().run(command, { force: true }), "A")).toEqual([at(8, 5)]);
  },
);

test("foes who are placed in rock, or whose wave waits there, stand on the nearest floor", () => {
  const fight = dungeon().run(shift("A", at(12, 9)), { force: true });
  fight.run({ type: "joinWave", tokens: ["A"], name: "Late" }).run({ type: "revealWave", name: "Late" });
  expect(places(fight, "A")).toEqual([at(12, 1)]);
  fight.run({ type: "placeFoes", profile: fight.state.game.stockFoes()[0], count: 3, at: at(8, 6) });
  expect([...fight.state.tokens.values()].slice(-3).map((token) => token.at.y)).toEqual([1, 1, 1]);
});

test("a push stops at rock, even where the wall has been rubbed out", () => {
  const fight = dungeon().edit((play) => play.remove("barriers", [...play.state.barriers.keys()]));
  fight.edit((play) => shove(play, "C", at(0, 1), 5));
  expect(places(fight, "C")).toEqual([at(0, 3)]);
});

test.each([
  ["a corridor's end", () => dungeon(), at(14, 1), at(-1, 0)],
  ["the south edge of open ground", () => stage("A"), at(40, 29), at(0, -1)],
])("a party that is placed at %s faces the way in", (_, scene, place, facing) => {
  const fight = scene().run({ type: "removeTokens", tokens: ["A"] });
  fight.run({ type: "placeParty", characters: ["A"], at: place });
  expect([...fight.state.tokens.values()].at(-1).facing).toEqual(facing);
});
