import { expect, test } from "vitest";
import briefs from "../../../assets/classic/library/briefs.json" with { type: "json" };
import { newCampaign } from "../../engine/core/new-campaign";
import { games } from "../../games";
import { classic } from "../../games/classic";
import { masteryOf, stockFeaturesNamed } from "../../games/classic/library/heroes/stock-features";
import { hero } from "../../games/classic/library/heroes/testing";
import { spellNamed } from "../../games/classic/library/spell-list";
import { printedSheetOf } from "./character-sheet";
import { nobody } from "./rehearsal";

const state = newCampaign(classic, "Test", 1);
const linesOf = (profile) => printedSheetOf(state, { ...nobody(state), ...profile }).features;
const wizard = hero("wizard 11");

test("a caster's lines have the caster's own figures", () => {
  const features = ["Fire Bolt", "Ray of Frost", "Web"].map((name) => spellNamed(name));
  expect(linesOf({ ...wizard, features })).toMatchObject([
    { level: 0, test: "1d20+9 to hit", effect: expect.stringContaining("3d10 fire") },
    { level: 0, effect: expect.stringContaining("3d8 cold") },
    { level: 2, concentration: true, effect: expect.stringContaining("Dexterity save, DC 17") },
  ]);
});

test("a weapon's mastery has a line", () => {
  const { sheet } = hero("fighter 5");
  const weapons = [{ ...sheet.weapons[0], name: "Glaive", features: [masteryOf("Glaive")] }];
  expect(linesOf({ sheet: { ...sheet, weapons } })).toMatchObject([
    { name: "Graze (Glaive)", effect: "A miss still does 4 damage." },
  ]);
});

test("a spell does not take the line of a mastery of the same name", () => {
  const [slow] = linesOf({ ...wizard, features: [spellNamed("Slow", "2024")] });
  expect(slow.effect).toContain("half speed");
});

test("a hero who is down is not told to dash 0 ft", () => {
  const { options } = printedSheetOf(state, {
    ...nobody(state),
    ...wizard,
    sheet: { ...wizard.sheet, hp: 0 },
  });
  expect(JSON.stringify(options)).toContain("Spend the action on a second move.");
});

test("a long text is printed to its end", () => {
  const note = `${"You know the ways of the marsh. ".repeat(40)}You never sink.`;
  expect(linesOf({ features: [{ name: "Marsh lore", note }] })[0].effect).toBe(note);
});

test("a trait speaks to the player", () => {
  const features = [{ name: "Hardy", note: "It carries its pack, and is never tired." }];
  expect(linesOf({ features })[0].effect).toBe("You carry your pack, and are never tired.");
});

test.each(Object.entries(briefs))(
  "every brief of %s is of something in stock, and finds its figures",
  (edition, lines) => {
    const masteries = ["Halberd", "Glaive", "Dagger", "Pike", "Mace", "Club", "Maul", "Rapier"].map(
      masteryOf,
    );
    const faulty = Object.keys(lines).filter((name) => {
      const [ofClass] = [name, `${name} (fire)`].flatMap((each) =>
        stockFeaturesNamed(each, { classes: {}, sheet: wizard.sheet, edition }),
      );
      const features = [spellNamed(name, edition), ofClass, ...masteries].filter(
        (each) => each?.brief === lines[name],
      );
      return (
        features.length === 0 || linesOf({ ...wizard, features }).some(({ effect }) => /[?<]/.test(effect))
      );
    });
    expect(faulty).toEqual([]);
  },
);

test.each(games)("in $title, no line gives its save twice", (game) => {
  const campaign = newCampaign(game, "Test", 1);
  const features = game.combat.stock().filter(({ activity }) => activity?.steps[0]?.kind === "save");
  const lines = printedSheetOf(campaign, { ...nobody(campaign), features }).features;
  expect(lines.length).toBeGreaterThan(0);
  expect(lines.filter(({ test, effect }) => test && /^[^.]* save\b/.test(effect))).toEqual([]);
});
