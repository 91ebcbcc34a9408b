import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { newCampaign } from "../../rules/engine/core/new-campaign";
import { pathOf, withValueAt } from "../../rules/engine/forms/form-values";
import { gameNamed, games } from "../../rules/games";
import { profile, profileSchema } from "../../rules/records/character";
import { readRoster } from "./read-roster";
import { writeRoster } from "./write-roster";

const stored = (profiles) => JSON.parse(JSON.stringify(profiles.map((each) => profileSchema.parse(each))));
const readBack = (game, profiles) => readRoster(writeRoster(game, profiles).text, game);

const letters = fc.constantFrom(..."=+-@'\",;|\t\n aé武`");
const anyText = fc.string({ unit: letters, minLength: 1 });

function anyValueOf(field) {
  const options = field.options?.map(({ value }) => value);
  if (field.kind === "number") return fc.integer({ min: field.min, max: field.max });
  if (field.kind === "toggle") return fc.boolean();
  if (field.kind === "select") return fc.constantFrom(...options);
  if (field.kind === "several") return fc.subarray(options);
  if (field.kind === "features")
    return fc.constant([{ name: "Keen", passives: [{ kind: "critical-range", from: 19 }] }]);
  if (field.kind === "list") return fc.array(anyEdit(field.blank, field.fields), { maxLength: 2 });
  return field.kind === "dice" ? fc.constant("2d6+1") : anyText;
}

/** Whatever a GM could make of something with a few changes in its form. */
function anyEdit(start, fields) {
  const change = fc
    .constantFrom(...fields)
    .chain((field) => fc.tuple(fc.constant(field.key), anyValueOf(field)));
  return fc
    .array(change, { maxLength: 8 })
    .map((changes) => changes.reduce((whole, [key, value]) => withValueAt(whole, pathOf(key), value), start));
}

describe.each(games)("an export of $title", (game) => {
  test("gives back every stock foe whole, without a guess", () => {
    const { profiles, ...said } = readBack(game, game.stockFoes());
    expect(stored(profiles)).toEqual(stored(game.stockFoes()));
    expect(said).toEqual({ ignoredColumns: [], remarks: [], guesses: [] });
  });

  test("gives back any sheet whole", async () => {
    const fields = game.sheetForm(newCampaign(game, "Test", 1)).flatMap((section) => section.fields);
    const anyone = fc.constantFrom(...game.stockFoes()).chain((foe) =>
      fc
        .record({ sheet: anyEdit(foe.sheet, fields), gear: anyText, gmNotes: anyText })
        .map((parts) => ({ ...foe, ...parts, sheet: game.sheetSchema.safeParse(parts.sheet).data }))
        .filter(({ sheet }) => sheet !== undefined),
    );
    const comesBack = (each) => void expect(stored(readBack(game, [each]).profiles)).toEqual(stored([each]));
    await fc.assert(fc.property(anyone, comesBack), { seed: 1, numRuns: 60 });
  });

  test("keeps any name as text", async () => {
    const keepsName = (name) => {
      const { text } = writeRoster(game, [profile({ name, sheet: game.blankSheet() })]);
      expect(text.split("\r\n")[1]).not.toMatch(/^"?[=+@-]/);
      expect(readRoster(text, game).profiles[0].name).toBe(name);
    };
    const names = anyText.filter((name) => name.trim() === name);
    await fc.assert(fc.property(names, keepsName), { seed: 1, numRuns: 60 });
  });
});

describe("an export", () => {
  const martial = gameNamed("martial");
  const [bandit] = readRoster('Name,HP,Weapons\nBandit,8,"Sword, Dagger"', martial).profiles;
  const [sword, dagger] = bandit.sheet.weapons;
  const weapons = [{ ...sword, damageBonus: 5 }, dagger, { ...sword, name: "Moonblade" }];
  const armed = { ...bandit, sheet: { ...bandit.sheet, weapons } };
  const { text } = writeRoster(martial, [armed]);

  test("takes edits to its plain columns, and keeps what they do not touch", () => {
    const edited = text.replace("Bandit,8", "Chief,20").replace("Sword, Dagger", "Sword, Spear");
    const [chief] = readRoster(edited, martial).profiles;
    expect(chief).toMatchObject({
      name: "Chief",
      sheet: { maxHp: 20, weapons: [weapons[0], weapons[2], { name: "Spear" }] },
    });
  });

  test("with damaged details is refused by row", () => {
    expect(() => readRoster(text.replace("{", "("), martial)).toThrow("Row 2, column Riposte details");
  });

  test("of 5,300 comes back", () => {
    expect(readBack(martial, Array(5_300).fill(bandit)).profiles).toHaveLength(5_300);
  }, 60_000);

  test("names those whose picture stays behind", () => {
    const painted = { ...bandit, portrait: { picture: { id: "p", width: 1, height: 1 } } };
    expect(writeRoster(martial, [armed, { ...painted, name: "Ada" }]).simplified).toEqual(["Ada"]);
  });
});
