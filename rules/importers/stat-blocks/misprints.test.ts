import { expect, test } from "vitest";
import { readStatBlocks } from ".";
import { MODERN_FORMS, WARDEN } from "./examples";

const QUOTED = MODERN_FORMS["the older Homebrewery"];
const FRAMED = MODERN_FORMS["Homebrewery V3"];
const SIDEBAR =
  "***Glare.*** *Ranged Weapon Attack:* +3 to hit, range 15/30 ft. *Hit:* 5 (1d10) radiant damage.";

function read(text: string) {
  const [reading] = readStatBlocks(text);
  if (!reading) throw new Error("Nothing was read.");
  const { name, size, darkvision, sheet, features } = reading.profile;
  return { figures: { name, size, darkvision, sheet, features }, remarks: reading.remarks };
}

test.each([
  ["full stops after labels", MODERN_FORMS["a wiki"].replace(/:\*\* (.*)/g, ".** $1<br>")],
  ["a comment in the heading", QUOTED.replace("Warden", `Warden <!-- ${"ac=16;".repeat(30)} -->`)],
  ["a style sheet", `<style>\n.phb { color: red; }\n</style>\n${QUOTED}`],
  [
    "soft hyphens and entities",
    WARDEN.replaceAll("bludgeoning", "blud&shy;geoning").replace("- 1", "&#x2212; 1"),
  ],
  ["bold names without stops", QUOTED.replaceAll(".***", "***")],
  ["plain names without stops", WARDEN.replace(/^(Multiattack|Tongs|Brick|Flue.*?\))\./gm, "$1")],
  ["names as headings", WARDEN.replace(/^(Multiattack|Tongs|Brick|Flue.*?\))\. /gm, "#### $1\n\n")],
  ["dashes after labels and names", WARDEN.replace(/^(Speed|Saving Throws|Flue.*?\))\.? /gm, "$1 – ")],
  ["a comment that is never closed", `<!--\n${QUOTED}`],
  ["a stop before the brackets", WARDEN.replace("Blast (Recharge 5-6).", "Blast. (Recharge 5-6)")],
  ["lore after a quoted block", `${QUOTED}\n\n**Night Shift.** Potters leave one at the kiln.`],
  ["lore after a frame", `${FRAMED}\n\n**Night Shift.** Potters leave one at the kiln.`],
  ["a column break", QUOTED.replace("> ***Brick", "\n\\columnbreak\n\n> ***Brick")],
  ["split words", WARDEN.replaceAll("fire", "ﬁ re").replaceAll("bludgeoning", "bludg- eoning")],
  ["glued words", WARDEN.replaceAll(" fire damage", "firedamage").replace("damage plus 2", "damageplus2")],
  [
    "scanned digits",
    WARDEN.replace("1d8", "ld8").replace("reach 10", "reach 1O").replace("Class 16", "Class l6"),
  ],
  ["a plus before a minus", WARDEN.replace("1d8 - 1", "1d8 + -1")],
  [
    "metres",
    WARDEN.replace("25 ft., climb 20 ft.", "7,5 m, climb 6 m")
      .replace("90 ft.", "27 m")
      .replace("10 ft.", "3 m")
      .replace("20/80 ft.", "6/24 m")
      .replace("20-foot", "6-meter"),
  ],
])("a block with %s is read as the clean one", (_, text) => {
  expect(read(text)).toEqual({ figures: read(WARDEN).figures, remarks: [] });
});

test.each([
  `${QUOTED}\n\n## Glaze Moss\nIt grows on kilns.\n\n> ${SIDEBAR}`,
  `${QUOTED}\n\n> ##### Variant: Glazed Warden\n> ${SIDEBAR}`,
  `${WARDEN}\n\nGlaze Moss\nIt grows on the walls of cold kilns.\n${SIDEBAR}`,
  `${FRAMED}\n\n{{note\n${SIDEBAR}\n}}`,
])("an attack in a sidebar is remarked on, and is not the creature’s", (text) => {
  expect(read(text)).toEqual({
    figures: read(WARDEN).figures,
    remarks: [expect.stringContaining("another attack")],
  });
});

test("a distance needs no word before it", () => {
  const bare = WARDEN.replace("reach 10", "10").replace("range 20/80", "20/80");
  expect(read(bare)).toEqual(read(WARDEN));
});

test("an attack may follow a description", () => {
  const lead = "The warden swings a pair of glowing tongs at whoever is nearest.";
  expect(read(WARDEN.replace("Melee Weapon Attack:", lead)).figures.sheet.weapons).toMatchObject([
    { name: "Tongs", attackBonus: 9, damage: "2d6+4", reach: 10 },
    { name: "Brick" },
  ]);
  expect(readStatBlocks(WARDEN.replace("Melee Weapon Attack:", lead))[0]?.profile.gmNotes).toContain(lead);
});

test.each([
  ["(1d8 - 1)", "(?d8 - 1)", "The damage of Brick was not read"],
  ["(1d4) fire", "(1d4) fyre", "The damage of Tongs was not read in full"],
  ["(4d6) fire", "(4b6) fire", "The damage of Flue Blast was not read"],
  ["reach 10 ft.", "reach two strides", "The reach or range of Tongs"],
  ["reach 10 ft.", "some 10 paces", "The reach or range of Tongs"],
  ["range 20/80 ft.", "far", "No range was read for Brick"],
  ["+9 to hit", "its maker's bonus to hit", "another attack"],
  ["Vulnerabilities cold", "Vulnerabilities cold, thundr", "“thundr” is no damage type"],
  ["Class 16", "Class 12 + PB", "was not read in full"],
  [
    "makes three attacks: two with its tongs and one with its brick",
    "lays about it",
    "Multiattack was read as one",
  ],
])("%j misprinted as %j is remarked on", (right, wrong, remark) => {
  expect(read(WARDEN.replace(right, wrong)).remarks).toEqual([expect.stringContaining(remark)]);
});

test("an empty cell leaves the rest of its row in place", () => {
  const table = `|Name|AC|HD|Move|Morale|Attacks|Damage|\n|-|-|-|-|-|-|-|
|Eel|6|1|90' (30')||1 bite|1d6|\n|Pike|5|3||8|1 bite|1d8|\n|Carp||2|60' (20')|7|1 bite|1d4|`;
  expect(readStatBlocks(table)).toMatchObject([
    { profile: { name: "Eel", sheet: { weapons: [{ damage: "1d6" }] } } },
    {
      profile: { name: "Pike", sheet: { morale: 8 } },
      remarks: expect.arrayContaining([expect.stringContaining("another stat block follows")]),
    },
  ]);
});
