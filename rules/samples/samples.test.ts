import { describe, expect, test } from "vitest";
import { execute, executeAll } from "../commands/execute";
import { combatantsIn } from "../engine/core/combatant";
import { boardOf } from "../engine/fight/board";
import { games } from "../games";
import { canStand, cover, createBoard, findPath, flank, isBehind, slide, trajectory } from "../geometry";
import { lightOn } from "../perception/light";
import { campaignOf, encountersOf, rowsIn } from "../records/lookup";
import { allRows, tableSchemas } from "../records/tables";
import { sampleCampaign } from ".";

describe.each(games)("the $title sample", (game) => {
  const state = sampleCampaign(game.id);

  test("has encounters with notes, on the game's own grid and shaped for a TV", () => {
    for (const { notes, map } of encountersOf(state)) {
      expect(notes).not.toBe("");
      expect(map.grid.kind).toBe(game.standard.grid);
      expect(map.size.width / map.size.height).toBeCloseTo(16 / 9, 1);
    }
  });

  test("has a torchlit crypt with fog, a trap and a pin", () => {
    const { id } = encountersOf(state).find(({ light }) => light === "dark");
    expect(state.fog.get(id).mode).toBe("sight");
    expect(rowsIn(state.zones, id).some(({ secret }) => secret)).toBe(true);
    expect(rowsIn(state.pins, id)).not.toEqual([]);
    expect(lightOn(state, combatantsIn(state, id)[0])).toBe("bright");
  });

  test("has a foe on a cliff path whom one push sends over the edge", () => {
    const { id } = encountersOf(state).find(({ name }) => name === "The cliff path");
    const falls = combatantsIn(state, id)
      .filter(({ side }) => side === "foes")
      .map(({ figure }) => slide(boardOf(state, id), figure, { x: 0, y: 1 }, 1).fall);
    expect(falls).toContain(30);
  });

  test("holds only rows that can be stored", () => {
    for (const { table, after } of allRows(state))
      expect(tableSchemas[table].safeParse(after).error).toBeUndefined();
  });

  test("lets the party walk to everyone, once the doors are open", () => {
    const doors = [...state.barriers.values()].filter(({ kind }) => kind === "door").map(({ id }) => id);
    const open = executeAll(state, { type: "retypeBarriers", barriers: doors, kind: "door", door: "open" });
    for (const { id } of encountersOf(open)) {
      const { terrain } = boardOf(open, id);
      const figures = combatantsIn(open, id).map(({ figure }) => figure);
      for (const figure of figures) {
        expect(canStand(createBoard(terrain, figures), figure, figure.at)).toBe(true);
        expect(findPath(createBoard(terrain, [figures[0]]), figures[0], figure.at)).toBeDefined();
      }
    }
  });

  test("differs from another of its kind in its dice, and in nothing else", () => {
    const [one, other] = [sampleCampaign(game.id, 1), sampleCampaign(game.id, 2)];
    expect(one.counters).not.toEqual(other.counters);
    expect({ ...one, counters: state.counters }).toEqual(state);
  });

  test("opens on the first hero's turn", () => {
    const { encounter } = campaignOf(state);
    expect(encounter).toBe(encountersOf(state)[0].id);
    expect(state.fights.get(encounter).acting).toEqual([combatantsIn(state, encounter)[0].id]);
  });
});

describe("the first fight", () => {
  const start = sampleCampaign("martial");
  const { encounter } = campaignOf(start);
  const named = (state, name) => combatantsIn(state, encounter).find((each) => each.name === name).figure;

  test("is one move from a flank from behind", () => {
    const outcome = execute(start, {
      command: { type: "move", token: named(start, "Brannoc").id, to: { x: 12, y: 6 } },
    });
    expect(outcome.kind).toBe("done");
    const [fighter, raider] = [named(outcome.state, "Brannoc"), named(outcome.state, "Raider 1")];
    expect(flank(boardOf(start, encounter), named(start, "Brannoc"), raider)).toBeUndefined();
    expect(flank(boardOf(outcome.state, encounter), fighter, raider)).toMatchObject({ holds: true });
    expect(isBehind(boardOf(outcome.state, encounter), fighter, raider)).toBe(true);
  });

  test("gives the archer a shot with cover, and a bystander behind it", () => {
    const shot = [boardOf(start, encounter), named(start, "Isolde"), named(start, "Raider 2")];
    expect(cover(...shot).degree).toBe("partial");
    expect(trajectory(...shot, 100).inPath).toEqual([named(start, "Carter")]);
  });
});
