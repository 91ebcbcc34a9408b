import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { gameNamed, games } from "../../rules/games";
import { profile } from "../../rules/records/character";
import { readRoster } from "./read-roster";
import { readRosterFile } from "./roster-file";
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
    ["another word for the names", CLEAN.replace("Name", "Party Member Name")],
    ["players for names", CLEAN.replace("Name", "Player name")],
    ["headings between the rows", CLEAN.replace("Bandit", "Road,,\nBandit").replace('"Grub', 'Cave\n"Grub')],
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
  ["Name,HP\n,8", "Row 2, column Name: a name is needed."],
  ["Name,Weapons\nWolf,Sword,Dagger", "Row 2 has more cells than there are headers."],
  ['Name,HP\n"Wolf,8\nBear,9', "Row 2 has a quotation mark"],
  ["Name,HP,Hit points\nWolf,1,2", "two columns for HP"],
  ["Wolf,8", "Name column"],
  ["Name,HP\n", "no characters"],
  [`Name\n${"Wolf\n".repeat(50_001)}`, "at most 50,000"],
])("a fault is named (%#)", (text, message) => expect(() => read(text)).toThrow(message));

test("a column that means nothing is reported, and plain notes are the GM's", () => {
  expect(readRoster("Name,Strenght,Notes\nWolf,2,Rabid", martial)).toMatchObject({
    profiles: [{ notes: "", gmNotes: "Rabid\nStrenght: 2" }],
    ignoredColumns: ["Strenght"],
  });
});

test.each([
  ["Hit Points:", "9 (2d8)", { sheet: { maxHp: 9 } }, "was read as 9"],
  ["HP", "2d8+2", { sheet: { maxHp: 11 } }, "was read as 11"],
  ["Speed", "25 ft., fly 50 ft.", { sheet: { speed: 25 } }, "was read as 25"],
  ["Speed", "0 ft., swim 40 ft.", { sheet: { speed: 40 } }, "was read as 40"],
  ["Speed", "7,5 m", { sheet: { speed: 25 } }, "was read as 25"],
  ["Speed", "n/a", { sheet: { speed: 30 } }, "was left out"],
  ["Speed", "swim", { sheet: { speed: 30 } }, "was left out"],
  ["Size", "Colossal", { size: 4 }, "was read as Gargantuan"],
  ["Size", "Large beast", { size: 2 }, "was read as Large"],
  ["Armor", "mithril", { sheet: { armor: "none" } }, "was left out"],
  ["Weapons", "Sword/Laser", { sheet: { weapons: [{ name: "Sword" }] } }, "was read as Sword"],
])("under %s, “%s” is guessed at, listed and kept", (header, cell, expected, guess) => {
  const { profiles, guesses } = readRoster(`monster,${header}\nDrake,"${cell}"`, martial);
  expect(profiles).toMatchObject([{ name: "Drake", gmNotes: expect.stringContaining(cell), ...expected }]);
  expect(guesses).toEqual([expect.stringMatching(new RegExp(`^Row 2, .* ${guess}`))]);
});

test("a long list is not refused over one odd cell", () => {
  const { profiles, guesses } = readRoster(`Name,HP\n${"Wolf,8\n".repeat(30)}Echo,varies`, martial);
  expect(profiles.at(-1)).toMatchObject({ name: "Echo", gmNotes: "HP: varies" });
  expect(guesses).toEqual([expect.stringContaining("Row 32, column HP")]);
});

test("a cell under a blank header is kept, with a word", () => {
  expect(readRoster("Name,,HP,\nWolf,grey,8,", martial)).toMatchObject({
    profiles: [{ gmNotes: "grey" }],
    remarks: [expect.stringContaining("Column 2 has no header")],
  });
});

test("a row with only a name is remarked on, as a heading or as a character", () => {
  expect(readRoster("Name,HP\nBear,9\nWolf,\nOx,7\nLevel 2,\nEel,3", martial)).toMatchObject({
    profiles: [{ name: "Bear" }, { name: "Wolf" }, { name: "Ox" }, { name: "Eel" }],
    guesses: [
      expect.stringContaining("only a name"),
      expect.stringContaining("“Level 2” was taken as a heading"),
    ],
  });
});

test("Name comes before Monster", () => {
  expect(read("Monster,Name\nGoblin,Snik")).toMatchObject([{ name: "Snik", gmNotes: "Monster: Goblin" }]);
});

test.each([
  ["14,9,8", [2, -1], "became modifiers"],
  ["18 (+4),10 (+0),3 (-4)", [4, 0], "became modifiers"],
  ["4,0,2", [4, 0], undefined],
  ["+9,+1,0", [9, 1], undefined],
  ["9,4,3", [9, 4], "could be scores or modifiers"],
])("abilities of %s are %j", (cells, [strength, constitution], remark) => {
  const { profiles, remarks } = readRoster(`Name,Str,Con,Cha\nOx,${cells}`, martial);
  expect(profiles).toMatchObject([{ sheet: { strength, constitution } }]);
  expect(remarks).toEqual(remark ? [expect.stringContaining(remark)] : []);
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

  test("of monsters from another d20 game suits any campaign", async () => {
    const file = saved("name,hp,ac,speed,str,dex,con,int,wis,cha,perception\nEel,9,12,swim,12,14,10,1,8,4,2");
    for (const game of games)
      expect((await readRosterFile(file, game)).profiles).toMatchObject([{ name: "Eel" }]);
  });

  test("that is a workbook reads as its CSV, from the sheet that has the roster", async () => {
    const { profiles } = await readRosterFile("tests/fixtures/roster.xlsx");
    expect(profiles).toEqual(read(CLEAN));
  });

  test.each(games)("of $title is known by its headers", async (game) => {
    const { text } = writeRoster(game, game.stockFoes());
    expect(await readRosterFile(saved(text))).toEqual(readRoster(text, game));
    for (const other of games.filter((each) => each !== game)) {
      await expect(readRosterFile(saved(text), other)).rejects.toThrow(`These columns are for ${game.title}`);
    }
  });
});
