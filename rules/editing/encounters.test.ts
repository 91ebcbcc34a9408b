import { describe, expect, test } from "vitest";
import { execute, executeAll } from "../commands/execute";
import { combatantsIn } from "../engine/core/combatant";
import { newCampaign } from "../engine/core/new-campaign";
import { stage } from "../games/martial/testing";
import { cellKey, directionsOf, lengthBetween, middleOf } from "../geometry";
import { encountersOf, openEncounter, rowsIn } from "../records/lookup";
import { allRows, applyChanges, reverseChanges } from "../records/tables";

const at = (x, y) => ({ x, y });
const names = ({ state }) => encountersOf(state).map(({ name }) => name);
const wall = { kind: "wall", from: at(1, 4), to: at(6, 4) };

function furnished() {
  return stage("A r")
    .run({ type: "drawRoom", from: at(0, 0), to: at(4, 4), ground: "planks" })
    .run({ type: "stampProps", kind: "crate", at: [at(3.5, 3.5)] })
    .run({ type: "drawStroke", points: [at(1, 1)], colour: "#ffffff" })
    .run({ type: "setFog", mode: "hand" });
}

describe("encounters", () => {
  test("are added with names that differ, renamed and reordered", () => {
    const table = stage("A").run({ type: "addEncounter" }).run({ type: "addEncounter" });
    expect(names(table)).toEqual(["First encounter", "New encounter", "New encounter 2"]);
    const encounter = openEncounter(table.state).id;
    table.run({ type: "editEncounter", encounter, changes: { name: " Crypt " } });
    table.run({ type: "reorderEncounter", encounter, index: 0 });
    expect(names(table)).toEqual(["Crypt", "First encounter", "New encounter"]);
  });

  test("a copy shares the party and nothing else", () => {
    const table = furnished()
      .run({ type: "addEncounter" })
      .run({ type: "duplicateEncounter", encounter: "encounter-1" });
    const { id } = openEncounter(table.state);
    expect(names(table)).toEqual(["First encounter", "First encounter 2", "New encounter"]);
    const [hero, foe] = rowsIn(table.state.tokens, id);
    expect(hero.character).toBe("A");
    expect(foe.character).not.toBe("r");
    table.run({ type: "erase", ids: [rowsIn(table.state.props, id)[0].id] });
    expect(rowsIn(table.state.barriers, id)).toHaveLength(20);
    expect(rowsIn(table.state.barriers, "encounter-1")).toHaveLength(24);
    expect(table.state.fog.get(id).mode).toBe("hand");
  });

  test("deleting one leaves nothing of it but the party, and can be undone", () => {
    const { state } = furnished()
      .turnOf("A")
      .run({ type: "addEncounter" })
      .run({ type: "openEncounter", encounter: "encounter-1" });
    const outcome = execute(state, { command: { type: "removeEncounter", encounter: "encounter-1" } });
    expect(allRows(outcome.state).map(({ table }) => table)).toEqual([
      "campaign",
      "counters",
      "characters",
      "encounters",
    ]);
    expect(openEncounter(outcome.state).name).toBe("New encounter");
    expect(applyChanges(outcome.state, reverseChanges(outcome.changes))).toEqual(state);
  });

  test("the last cannot be deleted", () => {
    expect(() => stage("A").run({ type: "removeEncounter", encounter: "encounter-1" })).toThrow(
      "needs one encounter",
    );
  });

  test("an imported map takes the place of a first encounter that is untouched, and of no other", () => {
    const map = { size: { width: 10, height: 8 }, grid: { kind: "square", size: 1, origin: at(0, 0) } };
    const namesAfter = (...commands) => {
      const importing = { type: "importMap", name: "Tomb", map, barriers: [] };
      const fresh = newCampaign(stage("A").state.game, "New", 1);
      return names({ state: executeAll(fresh, ...commands, importing) });
    };
    expect(namesAfter()).toEqual(["Tomb"]);
    expect(namesAfter({ type: "placePin", at: at(1, 1), text: "" })).toEqual(["First encounter", "Tomb"]);
    const changes = { notes: "An ambush" };
    expect(namesAfter({ type: "editEncounter", encounter: "encounter-1", changes })).toHaveLength(2);
  });

  test("a map of 10-ft squares arrives twice as many cells across", () => {
    const map = { size: { width: 10, height: 8 }, grid: { kind: "square", size: 0.5, origin: at(0, 0) } };
    const lights = [{ at: at(3, 2), bright: 10, dim: 20 }];
    const { state } = stage("A").run({ type: "importMap", name: "Mill", map, barriers: [], lights });
    expect(openEncounter(state).map).toMatchObject({ size: { width: 20, height: 16 }, grid: { size: 1 } });
    expect([...state.lights.values()]).toMatchObject([{ at: at(6, 4), bright: 10, dim: 20 }]);
  });

  test("an imported map opens with its walls and closed doors, under fog", () => {
    const map = { size: { width: 10.5, height: 8 }, grid: { kind: "square", size: 1, origin: at(0, 0) } };
    const { state } = stage("A").run({
      type: "importMap",
      name: "Tomb",
      map,
      barriers: [wall, { ...wall, kind: "door" }],
    });
    expect(openEncounter(state)).toMatchObject({ name: "Tomb", map });
    expect(state.fog.get(openEncounter(state).id).mode).toBe("sight");
    expect(rowsIn(state.barriers, openEncounter(state).id)).toMatchObject([
      wall,
      { kind: "door", door: "closed" },
    ]);
  });
});

describe("changing the grid", () => {
  const crowd = () =>
    stage(". . . .\n. A r s\n. B t u", { barriers: [wall], facing: { A: at(1, 1), r: at(-1, -1) } });

  test.each(["hex-pointy", "hex-flat"])("to %s leaves walls alone and seats everyone nearby", (kind) => {
    const table = crowd();
    const before = table.state;
    const grid = { kind, size: 1, origin: at(0.3, 0.2) };
    table.run({ type: "setGrid", grid });
    expect(table.state.barriers).toEqual(before.barriers);
    const seated = combatantsIn(table.state, "encounter-1");
    expect(new Set(seated.map(({ token }) => cellKey(token.at))).size).toBe(6);
    for (const { id, token, figure } of seated) {
      const was = middleOf(openEncounter(before).map.grid, { at: before.tokens.get(id).at, size: 1 });
      expect(lengthBetween(middleOf(grid, figure), was)).toBeLessThan(2);
      expect(directionsOf(grid)).toContainEqual(token.facing);
    }
  });

  test("to larger cells keeps walls on the same part of the map, and tokens apart", () => {
    const { state } = crowd().run({ type: "setGrid", grid: { kind: "square", size: 2, origin: at(0, 0) } });
    expect(openEncounter(state).map).toMatchObject({ size: { width: 40, height: 15 }, grid: { size: 1 } });
    expect([...state.barriers.values()]).toMatchObject([{ from: at(0.5, 2), to: at(3, 2) }]);
    expect(new Set([...state.tokens.values()].map((token) => cellKey(token.at))).size).toBe(6);
  });
});
