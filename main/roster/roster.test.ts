import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import * as fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { profile } from "../../rules/engine/records/character";
import { gameNamed, games } from "../../rules/games";
import { readRoster, readRosterFile } from "./read-roster";
import { writeRoster } from "./write-roster";

const martial = gameNamed("martial");
const read = (text) => readRoster(text, martial).profiles;

const CLEAN = `Name,HP,Strength,Armor,Shield,Speed,Weapons
Bandit,8,1,light,yes,30,"Sword, Dagger"
"Grub, the Elder",12,-1,none,no,25,Spear
`;

test("reads each column", () => {
  expect(read(CLEAN)).toMatchObject([
    {
      name: "Bandit",
      sheet: {
        maxHp: 8,
        strength: 1,
        armor: "light",
        shield: true,
        weapons: [{ name: "Sword" }, { name: "Dagger" }],
      },
    },
    { name: "Grub, the Elder", sheet: { maxHp: 12, strength: -1, armor: "none", shield: false, speed: 25 } },
  ]);
});

test("only Name is required", () => {
  expect(read("Name\nWolf")).toEqual([profile({ name: "Wolf", sheet: martial.blankSheet() })]);
});

describe("a file as people save it reads as the clean one", () => {
  const separated = (separator) => CLEAN.replace(/,(?! )/g, separator);
  test.each([
    ["semicolons", separated(";")],
    ["tabs", separated("\t")],
    ["a space after each comma", separated(", ")],
    ["Windows line ends and a byte order mark", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
    ["a title and blank rows", `Foes, by name; act 1\n\n${separated(";").replaceAll("\n", "\n;;;\n\n")}`],
    ["Excel's separator line", `sep=;\n${separated(";")}`],
    ["other headers", CLEAN.replace(/.*/, " NAME ,Hit points,str,Armour,SHIELD,Speed (ft),weapon")],
    [
      "other words",
      CLEAN.replace("light,yes", "Light Armour,TRUE")
        .replace("none,no", "-,")
        .replace("Sword, Dagger", "sword and DAGGER"),
    ],
    ["signs and units", CLEAN.replace("8,1", "8.0,+1").replace("-1", "−1").replace("30", "30 ft")],
    ["number formats", CLEAN.replace("12,-1", "1.2E+01,(1)")],
    ["a total", `${CLEAN}Total,20,0,,,55,`],
    ["the headers again", CLEAN.replace('"Grub', `${CLEAN.split("\n")[0]}\n"Grub`)],
    ["a code fence", `\`\`\`csv\n${CLEAN}\`\`\``],
    [
      "another column order",
      'Weapons,Speed,Shield,Armor,Strength,HP,Name\nSword/Dagger,30,x,light,1,8,Bandit\nSpear,25,,,-1,12,"Grub, the Elder"',
    ],
  ])("%s", (_form, text) => expect(read(text)).toEqual(read(CLEAN)));
});

test.each([
  ["Foes\n\nName,HP\nWolf,lots", "Row 4, column HP: “lots” is not a whole number from 1 to 999."],
  ["Name;HP\nWolf;1.000", "Row 2, column HP"],
  ["Name;HP\nWolf;7,5", "Row 2, column HP"],
  ["Name,Armor\nWolf,mithril", "Row 2, column Armor: “mithril” is not None, Light or Heavy."],
  ["Name,Weapons\nWolf,Sword/Laser", "Row 2, column Weapons: “Laser”"],
  ["Name,HP\n,8", "Row 2, column Name: a name is needed."],
  ["Name,Weapons\nWolf,Sword,Dagger", "Row 2 has more cells than there are headers."],
  ['Name,HP\n"Wolf,8\nBear,9', "Row 2 has a quotation mark"],
  ["Name,HP,Hit points\nWolf,1,2", "two columns for HP"],
  ["Wolf,8", "Name column"],
  ["Name,HP\n", "no characters"],
  [`Name\n${"Wolf\n".repeat(5_001)}`, "at most 5000"],
])("a fault is named (%#)", (text, message) => expect(() => read(text)).toThrow(message));

test("a column that means nothing is reported, and plain notes are the GM's", () => {
  expect(readRoster("Name,Strenght,Notes\nWolf,2,Rabid", martial)).toMatchObject({
    profiles: [{ notes: "", gmNotes: "Rabid" }],
    ignoredColumns: ["Strenght"],
  });
});

describe.each(games)("an export of $title", (game) => {
  test("reads back as the same roster", () => {
    const { text } = writeRoster(game, game.stockFoes());
    const { profiles, ignoredColumns } = readRoster(text, game);
    expect(ignoredColumns).toEqual([]);
    expect(profiles).toMatchObject(game.stockFoes().map(({ sheet: _, ...foe }) => foe));
    expect(writeRoster(game, profiles)).toEqual({ text, simplified: [] });
  });

  test("keeps any name as text", async () => {
    const letters = fc.constantFrom(..."=+-@'\",;|\t\n aé武`");
    const names = fc.string({ unit: letters, minLength: 1 }).filter((name) => name.trim() === name);
    const keepsName = (name) => {
      const { text } = writeRoster(game, [profile({ name, sheet: game.blankSheet() })]);
      expect(text.split("\r\n")[1]).not.toMatch(/^"?[=+@-]/);
      expect(readRoster(text, game).profiles[0].name).toBe(name);
    };
    await fc.assert(fc.property(names, keepsName), { seed: 1, numRuns: 200 });
  });
});

test("an export names those whom its columns cannot hold", () => {
  const [bandit] = read(CLEAN);
  const armed = {
    ...bandit,
    sheet: { ...bandit.sheet, weapons: [{ ...bandit.sheet.weapons[0], name: "Moonblade" }] },
  };
  expect(writeRoster(martial, [{ ...bandit, name: "Plain" }, armed]).simplified).toEqual(["Bandit"]);
});

describe("a file", () => {
  const folder = mkdtempSync(path.join(tmpdir(), "riposte-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  function saved(contents) {
    writeFileSync(path.join(folder, "foes.csv"), contents);
    return path.join(folder, "foes.csv");
  }

  test("saved as Unicode text reads the same", async () => {
    const { profiles } = await readRosterFile(
      saved(Buffer.from("\ufeffName\tHP\r\nÉowyn\t9\r\n", "utf16le")),
    );
    expect(profiles).toEqual(read("Name,HP\nÉowyn,9"));
  });

  test("in a legacy code page is refused with the remedy", async () => {
    await expect(readRosterFile(saved(Buffer.from("Name\nÉowyn", "latin1")))).rejects.toThrow("CSV UTF-8");
  });

  test.each(games)("of $title is known by its headers", async (game) => {
    const { text } = writeRoster(game, game.stockFoes());
    expect(await readRosterFile(saved(text))).toEqual(readRoster(text, game));
    for (const other of games.filter((each) => each !== game)) {
      await expect(readRosterFile(saved(text), other)).rejects.toThrow(`These columns are for ${game.title}`);
    }
  });
});
