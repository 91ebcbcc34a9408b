import { expect, test } from "vitest";
import { gameNamed } from "../../rules/games";
import { readRoster } from "./read-roster";
import { writeRoster } from "./write-roster";

const classic = gameNamed("classic");

function readCell(header, cell) {
  const { profiles, guesses } = readRoster(`Name,${header}\nReed thief,"${cell}"`, classic);
  return { ...profiles[0].sheet, guesses };
}

const LONGBOW = { name: "Longbow", kind: "ranged", attackBonus: 4, range: { normal: 150, long: 600 } };
const LONGSWORD = { name: "Longsword", kind: "melee", damage: "1d8+3", damageTypes: ["slashing"] };

test.each([
  ["Longbow +4 1d8+2 piercing", [LONGBOW]],
  ["Longsword +5 (1d8+3), Longbow +4 (1d8+2)", [LONGSWORD, LONGBOW]],
  ["Longsword: +5 to hit, 7 (1d8 + 3) slashing damage or Longbow (+4, 1d8+2)", [LONGSWORD, LONGBOW]],
  ["Crossbow, light +3 1d8", [{ kind: "ranged", range: { normal: 80, long: 320 } }]],
  ["Javelin +4 1d6+2 40/90", [{ kind: "thrown", range: { normal: 40, long: 90 } }]],
  ["Dagger +1 +5 1d4+3 melee", [{ name: "Dagger +1", attackBonus: 5, kind: "melee" }]],
  ["Bite +4 1d6+1d4 fire", [{ damage: "1d6", extraDamage: [{ dice: "1d4", type: "fire" }] }]],
  ["Tail -1 1 bludgeoning reach 10", [{ attackBonus: -1, damage: "1", reach: 10 }]],
])("the attacks %j are read", (cell, weapons) => {
  expect(readCell("Attacks", cell)).toMatchObject({ weapons, guesses: [] });
});

test.each([
  ["Bone bow +4 1d8", "was read as “Bone bow +4 1d8 piercing 60/180”"],
  ["Bite +4 1d6 and poison", "was read as “Bite +4 1d6 piercing”"],
  ["Zap +4 1d6", "was read as “Zap +4 1d6 bludgeoning”"],
  ["Bite +4 1d6; a nasty look", "was read as “Bite +4 1d6 piercing”"],
  ["Bite", "was left out"],
])("the attacks %j are remarked on", (cell, remark) => {
  expect(readCell("Attacks", cell).guesses).toEqual([expect.stringContaining(remark)]);
});

test.each([
  ["1/4", ["0.25", "0,25", "¼", "CR 1/4", "1/4 (50 XP)"], 0],
  ["1/8", ["0.125", "0.13"], 0],
  ["2", ["2.0", "2 (450 XP)"], 0],
  ["1/4", ["4-Jan", "Jan-04", "01. Apr", "1/4/2026", "01.04.26", "2026-01-04 00:00:00"], 1],
  ["1/2", ["2-Jan", "1 févr."], 1],
  ["deadly", ["deadly"], 1],
])("a challenge of %s is read from %j", (challenge, cells, remarks) => {
  for (const cell of cells)
    expect(readCell("CR", cell)).toMatchObject({ challenge, guesses: { length: remarks } });
});

test("an export of the whole stock comes back without a guess", async () => {
  const foes = (await classic.loadLibrary()).foes();
  const { profiles, guesses } = readRoster(writeRoster(classic, foes).text, classic);
  expect(guesses).toEqual([]);
  expect(profiles.map(({ sheet }) => sheet)).toEqual(foes.map(({ sheet }) => sheet));
});

test("an export holds no fraction for a spreadsheet to take as a date", () => {
  const { profiles } = readRoster("Name,CR\nReed thief,1/4", classic);
  const { text } = writeRoster(classic, profiles);
  expect(text).not.toContain("1/4");
  expect(readRoster(text, classic).profiles).toEqual(profiles);
});
