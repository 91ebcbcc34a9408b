import { expect, test } from "vitest";
import { games } from "../../rules/games";
import { rulesReference } from "./rules-reference";

test.each(games)("the manual's reference for $title says what the rules do", async (game) => {
  const page = `../../docs/rules-${game.title.toLowerCase().replaceAll(" ", "-")}.md`;
  await expect(rulesReference(game)).toMatchFileSnapshot(page);
});
