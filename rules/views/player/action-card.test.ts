import { expect, test } from "vitest";
import { playing } from "../../games/classic/library/heroes/testing";
import { TestTable } from "../../session/seats/testing";

function cardOf(description, title) {
  const phone = new TestTable(playing("A B . r", description).state).join(["A"]);
  const { id, summary } = phone.view.actions.find((each) => each.title === title);
  phone.say({ type: "pick", action: id });
  return [summary, ...phone.view.card.lines.map(({ text }) => text)].join("\n");
}

test.each([
  ["bard 11", "Cure Wounds", "1d8+5 HP (and 1d8 more"],
  ["cleric 11", "Cure Wounds", "1d8+8 HP (and 1d8+1 more"],
  ["barbarian 11", "Intimidating Presence", "DC 1"],
  ["wizard 11", "Fire Bolt", "3d10 fire"],
])("before it is aimed, a %s's %s has the hero's own figures", (description, title, figures) => {
  const card = cardOf(description, title);
  expect(card).toContain(figures);
  expect(card).not.toMatch(/spellcasting|proficiency|\+slot/);
});
