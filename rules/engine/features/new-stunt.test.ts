import { expect, test } from "vitest";
import { games } from "../../games";
import { newCampaign } from "../core/new-campaign";
import { newStunt } from "./new-stunt";

test.each(games)("in $title, a stunt's words suggest its outcome", (game) => {
  const state = newCampaign(game, "Test", 1);
  const contestOf = (words) => newStunt(state, words, 5).activity.steps[0];
  const outcomeOf = (words) => contestOf(words).works[0];
  expect(outcomeOf("Sand in his eyes")).toMatchObject({ kind: "condition", name: "Blinded", rounds: 1 });
  expect(outcomeOf("Kick the chest into his shins").name).toBe("Prone");
  expect(outcomeOf("Kick him off the stairs").kind).toBe("push");
  expect(outcomeOf("A thousand insults")).toMatchObject({ kind: "condition", name: "" });
  expect(contestOf("Shove").stat).toMatch(/^(athletics|strength)$/);
});
