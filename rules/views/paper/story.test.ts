import { expect, test } from "vitest";
import { execute } from "../../commands/execute";
import { damage, move, stage } from "../../games/martial/testing";
import { asMarkdown, Chronicle } from "./story";

function told(reader) {
  const chronicle = new Chronicle(reader);
  let { state } = stage("A r s")
    .run({ type: "editTokens", tokens: ["r"], changes: { alias: "Hooded figure" } })
    .run({ type: "editTokens", tokens: ["s"], changes: { presence: "hidden" } });
  const award = { type: "award", experience: 50, shares: [{ character: "A", loot: "1,200 gold, a ring" }] };
  for (const command of [move("A", 0, 1), damage("r", 8), damage("s", 8), award]) {
    const outcome = execute(state, { command });
    state = outcome.state;
    chronicle.add(state, outcome.events);
  }
  const sentences = chronicle.chapters.flatMap(({ passages }) => passages.flatMap((each) => each.sentences));
  return { text: sentences.join(" "), hero: state.characters.get("A") };
}

test("the players' story has no hidden foe, no real name and no foe's HP", () => {
  const { text } = told("players");
  expect(text).toContain("Hooded figure takes 8 damage. Hooded figure is down.");
  expect(text).not.toMatch(/\b[rs]\b|of 8/);
  expect(told("gm").text).toMatch(/r takes 8 damage, and has 0 of 8 HP.*s is down/);
});

test("an award is told, and kept on the sheet", () => {
  const { text, hero } = told("players");
  expect(text).toContain("A gains 50 experience. A takes 1,200 gold and a ring.");
  expect(hero).toMatchObject({ experience: 50, loot: "1,200 gold\na ring" });
});

test("names stay text in Markdown", () => {
  const passages = [{ sentences: ["1. <b>Bob</b> hits [x](y) *hard*.\n# Not a heading"] }];
  expect(asMarkdown("A_b", [{ title: "`Keep`", day: 2, passages }]).split("\n\n")).toEqual([
    "# A\\_b",
    "## \\`Keep\\` (day 2)",
    "1\\. \\<b\\>Bob\\</b\\> hits \\[x\\](y) \\*hard\\*. \\# Not a heading\n",
  ]);
});
