import { describe, expect, test } from "vitest";
import { games } from "../../games";
import { executeAll } from "../execute";
import { newCampaign } from "../records/new-campaign";
import { rulesOn } from "../rules/rules-on";
import { printoutOf } from "./printout";

describe.each(games)("$title on paper", (game) => {
  const [first, second] = game.stockFoes().map((foe) => ({ ...foe, gmNotes: "Doppelganger" }));
  const empty = newCampaign(game, "Test", 1);
  const state = executeAll(
    empty,
    { type: "addCharacters", role: "party", profiles: [first] },
    { type: "placeFoes", profile: first, count: 3, at: { x: 5, y: 5 } },
    { type: "placeFoes", profile: second, at: { x: 9, y: 5 }, presence: "staged" },
  );

  test.each(["party", "blank", "foes", "reference"])("the %s printout has no GM notes", (kind) => {
    expect(JSON.stringify(printoutOf(state, { kind }))).not.toContain("Doppelganger");
  });

  test("twins share an entry on the foe roster, even when one is hurt", () => {
    const [token] = state.tokens.keys();
    const { foes } = printoutOf(executeAll(state, { type: "damage", tokens: [token], amount: 1 }), {
      kind: "foes",
    });
    expect(
      foes.map(({ name, members }) => [name, members.map(({ health }) => health.maxHp - health.hp)]),
    ).toEqual([
      [first.name, [1, 0, 0]],
      [second.name, [0]],
    ]);
  });

  test("the reference has just the rules in use, with the campaign's settings", () => {
    const rule = rulesOn(state).find(({ settings }) => settings?.[0]?.kind === "number");
    const [{ id, label, max }] = rule.settings;
    const changed = executeAll(
      state,
      { type: "useRules", rules: [rule.id] },
      { type: "changeSetting", setting: id, value: max },
    );
    const articles = printoutOf(changed, { kind: "reference" }).chapters.flatMap(
      (chapter) => chapter.articles,
    );
    expect(articles.map(({ title }) => title).sort()).toEqual(
      rulesOn(changed)
        .map(({ title }) => title)
        .sort(),
    );
    expect(articles.flatMap(({ settings }) => settings)).toContainEqual({
      label,
      value: String(max),
      ours: false,
    });
  });

  test("with no one to print, it says what to do", () => {
    expect(() => printoutOf(empty, { kind: "party" })).toThrow("Add characters");
    expect(() => printoutOf(empty, { kind: "foes" })).toThrow("Place some");
  });
});
