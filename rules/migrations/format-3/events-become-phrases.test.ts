import { expect, test } from "vitest";
import { textOf } from "../../engine/core/phrase";
import { stage } from "../../games/martial/testing";
import { Chronicle } from "../../views/paper/story";
import { eventsBecomePhrases } from "./events-become-phrases";

const { state } = stage("A r s")
  .run({ type: "editCharacter", character: "r", changes: { name: "Vampire (old)" } })
  .run({ type: "editCharacter", character: "s", changes: { name: "Lurker" } })
  .run({ type: "editTokens", tokens: ["r"], changes: { alias: "Stranger" } })
  .run({ type: "editTokens", tokens: ["s"], changes: { presence: "hidden" } });
const campaign = { game: "martial", row: (table, id) => state[table].get(id) };

const old = (headline, ...tokens) => ({ text: `${headline}.`, headline, tokens });
const OLD_EVENTS = [
  old("A misses Vampire (old)", "A", "r"),
  old("Lurker runs", "s"),
  old("Vampire (old) helps Lurker", "r"),
  old("The Vampire (old) group breaks", "r"),
  old("Gone flees", "gone"),
];
const events = eventsBecomePhrases.events(OLD_EVENTS, campaign);

test("the GM's log reads as it did", () => {
  expect(events.map(({ text }) => textOf(text))).toEqual(OLD_EVENTS.map(({ text }) => text));
});

test("the players' story has their own names, and nobody hidden", () => {
  const chronicle = new Chronicle("players");
  for (const event of events) chronicle.add(state, [event]);
  expect(chronicle.chapters[0].passages[0].sentences).toEqual([
    "A misses Stranger.",
    "The Stranger group breaks.",
  ]);
});
