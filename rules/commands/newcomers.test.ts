import { expect, test } from "vitest";
import { stage } from "../games/martial/testing";
import { profile } from "../records/character";
import { partyOf } from "../records/lookup";

const extra = (fight) => profile({ name: "Extra", sheet: fight.state.game.blankSheet() });

test("members of the party who come without portraits get different ones", () => {
  const fight = stage(".");
  for (const count of [1, 3]) {
    fight.run({ type: "addCharacters", role: "party", profiles: Array(count).fill(extra(fight)) });
  }
  expect(new Set(partyOf(fight.state).map(({ portrait }) => portrait.icon)).size).toBe(4);
});

test("a foe arrives facing the nearest of the party", () => {
  const fight = stage("A . . . . . B");
  fight.run({ type: "placeFoes", profile: extra(fight), at: { x: 6, y: 3 } });
  expect([...fight.state.tokens.values()].at(-1).facing).toEqual({ x: 0, y: -1 });
});
