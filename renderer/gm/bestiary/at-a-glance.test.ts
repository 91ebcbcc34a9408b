import { expect, test } from "vitest";
import { newCampaign } from "../../../rules/engine/core/new-campaign";
import { gameNamed } from "../../../rules/games";
import { atAGlance } from "./at-a-glance";

test.each([
  ["martial", "Drake", /^\d+ HP · Defense \d+$/, /^Bite 1d6\+3 · Fire breath/],
  ["martial", "Guard", /HP/, /^Spear 1d6\+1 · Crossbow 1d6$/],
  ["martial", "Knight", /HP/, /^Greatsword 1d6\+3$/],
  ["dynamic", "Goblin skulker", /HP/, /^Shortsword .* · Sling 1d6 bludgeoning · Fire flask$/],
  ["classic", "Skeleton", /HP/, /^Shortsword 1d6\+2 · Shortbow 1d6\+2/],
  ["dynamic", "Giant spider", /^Level 3 · \d+ HP · AC \d+$/, /^Fangs .*poison · Web/],
  ["classic", "Kobold", /Challenge 1\/8 · 5 HP · AC 12$/, /Pack Tactics/],
])("in %s, a %s shows its level, its HP and what makes it dangerous", (id, name, figures, dangers) => {
  const game = gameNamed(id);
  const foe = game.stockFoes().find((each) => each.name === name);
  expect(atAGlance(newCampaign(game, "Test", 1), foe)).toEqual({
    figures: expect.stringMatching(figures),
    dangers: expect.stringMatching(dangers),
  });
});

test.each([
  ["Adult Black Dragon", /acid · Acid Breath/],
  ["Mage", /· Cone of Cold/],
])("a %s is known by its worst, and not by what is first on its sheet", async (name, dangers) => {
  const game = gameNamed("classic");
  const foe = (await game.loadLibrary()).foes().find((each) => each.name === name);
  expect(atAGlance(newCampaign(game, "Test", 1), foe).dangers).toMatch(dangers);
});
