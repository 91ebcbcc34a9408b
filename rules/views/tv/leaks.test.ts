import { describe, expect, test } from "vitest";
import { intentSchema } from "../../engine/core/action";
import { stage as classic } from "../../games/classic/testing";
import { stage } from "../../games/martial/testing";
import { miniaturesIn } from "../paper/miniatures";
import { Watched } from "./testing";

const attack = (actor, target) => ({ type: "act", actor, target, action: "attack" });
const edit = (token, changes) => ({ type: "editTokens", tokens: [token], changes });
const sent = (table) => JSON.stringify(table.updates);

describe("a foe's defense", () => {
  function helpAgainst(armor, presentation = {}) {
    const table = new Watched(
      stage("A r", { sheets: { r: { armor } } }).run({ type: "editCampaign", callsTotals: true }).state,
    );
    table.present(presentation);
    table.feed.gesture({ intent: intentSchema.parse(attack("A", "r")) });
    return table.updates.at(-1).help;
  }

  test("changes nothing in what a player is told to roll and add", () => {
    expect(helpAgainst("none")).toMatchObject({ dice: "2d6", bonus: 1, needs: undefined });
    expect(helpAgainst("heavy")).toEqual(helpAgainst("none"));
  });

  test("gives the number needed once the GM switches that on", () => {
    expect(helpAgainst("heavy", { needs: true }).needs).toBeGreaterThan(
      helpAgainst("none", { needs: true }).needs,
    );
  });
});

test("helping someone hidden is not told", () => {
  const table = new Watched(classic("A . r s").run(edit("s", { presence: "hidden" })).state);
  const before = table.updates.length;
  table.run({ type: "act", actor: "r", target: "s", action: "help" });
  expect(table.updates).toHaveLength(before);
});

test("a word that happens to be a hidden creature's name is left as it is", () => {
  const fight = stage("A r").run({ type: "editCharacter", character: "r", changes: { name: "damage" } });
  const table = new Watched(fight.run(edit("r", { presence: "hidden" })).state);
  table.run({ type: "damage", tokens: ["A"], amount: 2 });
  expect(table.story).toEqual(["A takes 2 damage"]);
});

describe("a creature under another name", () => {
  const portrait = { icon: "vampire-dracula" };
  const known = (alias) =>
    stage("A r")
      .run({ type: "editCharacter", character: "r", changes: { portrait } })
      .run(edit("r", { alias })).state;

  test.each([
    ["Hooded figure", "hooded-figure"],
    ["Old villager", "farmer"],
  ])("as %s has a portrait to match, on the TV and on paper", (alias, icon) => {
    const table = new Watched(known(alias));
    expect(table.view.tokens.find(({ name }) => name === alias).portrait).toEqual({ icon });
    expect(sent(table)).not.toContain("vampire");
    const [encounter] = table.state.encounters.keys();
    expect(JSON.stringify(miniaturesIn(table.state, encounter))).not.toContain("vampire");
  });

  test("gets its own back with its real name", () => {
    const table = new Watched(known("Hooded figure"));
    table.run(edit("r", { alias: "" }));
    expect(table.view.tokens.at(-1).portrait).toEqual(portrait);
  });
});

test("a foe's temporary HP are not counted on its badge", () => {
  const table = new Watched(classic("A r").state);
  table.run({ type: "heal", tokens: ["A", "r"], amount: 7, kind: "temporary" });
  expect(table.view.tokens.map(({ badges }) => badges[0].value)).toEqual([7, undefined]);
});

describe("the GM's hand", () => {
  const area = (actor) => ({ actor, cells: [{ x: 1, y: 1 }], caught: [] });

  test("draws a hero's template as it moves, and a foe's only once it is put down", () => {
    const table = new Watched(stage("A r").state);
    table.feed.gesture({ area: area("r") });
    expect(sent(table)).not.toContain("caught");
    table.feed.gesture({ area: area("A") });
    expect(table.updates.at(-1).gestures.area.actor).toBe("A#0");
  });

  test("draws no line for a secret contest", () => {
    const table = new Watched(stage("A . r").state);
    const intent = intentSchema.parse({
      actor: "r",
      target: "A",
      action: "contest",
      choices: { secret: "yes" },
    });
    table.feed.gesture({ intent, aim: { actor: "r", target: "A" } });
    expect(sent(table)).not.toContain('"aim"');
  });
});
