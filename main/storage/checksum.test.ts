import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Luck } from "../../rules/testing/luck";
import { keptFile, open, temporaryFolder } from "../../tests/fixtures/files";
import { listBackups } from "./backups";
import { doChores } from "./housekeeping";
import { openCampaignFile } from "./open";
import { FileRefusal } from "./refusal";

function upgradedFile() {
  const file = keptFile("release-1/dynamic-countdown.riposte");
  open(file).close();
  return { file, bytes: readFileSync(file) };
}

/** All that the GM could ever get out of the file, and what was said to be lost. Nothing, if it is refused. */
function contentsOf(file) {
  try {
    const campaign = openCampaignFile(file, { readOnly: true });
    const { db } = campaign.connection;
    const stored = ["journal", "tiles"].map((table) => db.prepare(`SELECT * FROM ${table}`).raw().all());
    const { rows, identity: _, ...history } = campaign.snapshot();
    const contents = {
      rows: JSON.stringify(rows),
      rest: JSON.stringify([history, stored]),
      losses: campaign.losses,
    };
    campaign.close();
    return contents;
  } catch (error) {
    if (error instanceof FileRefusal) return undefined;
    throw error;
  }
}

test("of 40 single flipped bits, each is refused, is owned up to, or changes nothing", () => {
  const { file, bytes } = upgradedFile();
  const whole = contentsOf(file);
  const luck = new Luck(40);
  const found = Array.from({ length: 40 }, () => {
    const flipped = Buffer.from(bytes);
    flipped[luck.between(0, bytes.length - 1)] ^= 1 << luck.between(0, 7);
    writeFileSync(file, flipped);
    return contentsOf(file);
  });
  const opened = found.filter((each) => each !== undefined);
  expect(opened.filter(({ rows }) => rows !== whole.rows)).toHaveLength(0);
  expect(opened.filter(({ rest, losses }) => rest !== whole.rest && losses.length === 0)).toHaveLength(0);
  expect(opened.filter(({ losses }) => losses.length > 0).length).toBeGreaterThan(10);
});

function flipBitIn(file, text) {
  const bytes = readFileSync(file);
  // Free space in the file may hold earlier copies of the text.
  for (let at = bytes.indexOf(text); at >= 0; at = bytes.indexOf(text, at + 1))
    bytes[at + text.length - 2] ^= 1;
  writeFileSync(file, bytes);
}

test("a flipped bit in a record is refused, and is never backed up", () => {
  const { file } = upgradedFile();
  flipBitIn(file, '"name":"dynamic-countdown"');
  const backupFolder = temporaryFolder();
  expect(() => open(file)).toThrow("is damaged");
  expect(() => doChores({ file, backupFolder, pictures: [] })).toThrow("is damaged");
  expect(listBackups(backupFolder)).toEqual([]);
});

test.each([
  ["the log", "Start the fight", "The log of"],
  ["an undone step", '"name":"Renamed"', "Redo now goes forward"],
  ["the open question", '"answers"', "make that action again"],
  ["a picture", "IDAT", "A piece of a picture"],
])("a flipped bit in %s costs only that, and is told once", (_name, text, loss) => {
  const { file } = upgradedFile();
  const whole = contentsOf(file);
  flipBitIn(file, text);
  expect(contentsOf(file)).toMatchObject({ rows: whole.rows, losses: [expect.stringContaining(loss)] });

  const campaign = open(file);
  expect(campaign.losses).toHaveLength(1);
  while (campaign.snapshot().undo) campaign.undo();
  expect(campaign.state.characters.size).toBe(0);
  campaign.close();
  expect(contentsOf(file).losses).toEqual([]);
});
