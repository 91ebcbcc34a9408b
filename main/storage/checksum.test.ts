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

/** All that the GM could ever get out of the file, or nothing if it is refused. */
function contentsOf(file) {
  try {
    const campaign = openCampaignFile(file, { readOnly: true });
    const { db } = campaign.connection;
    const stored = ["journal", "tiles"].map((table) => db.prepare(`SELECT * FROM ${table}`).raw().all());
    const contents = JSON.stringify([campaign.snapshot(), stored]);
    campaign.close();
    return contents;
  } catch (error) {
    if (error instanceof FileRefusal) return undefined;
    throw error;
  }
}

test("of 40 single flipped bits, each is refused or changes nothing", () => {
  const { file, bytes } = upgradedFile();
  const whole = contentsOf(file);
  const luck = new Luck(40);
  const found = Array.from({ length: 40 }, () => {
    const flipped = Buffer.from(bytes);
    flipped[luck.between(0, bytes.length - 1)] ^= 1 << luck.between(0, 7);
    writeFileSync(file, flipped);
    return contentsOf(file);
  });
  expect(found.filter((each) => each !== undefined && each !== whole)).toHaveLength(0);
  expect(found.filter((each) => each === undefined).length).toBeGreaterThan(10);
});

test.each([
  ["a record", '"name":"dynamic-countdown"'],
  ["the log", "Brother Tam tries"],
  ["an undo step", '"name":"Renamed"'],
  ["the open question", '"answers"'],
  ["a picture", "IDAT"],
])("a flipped bit in %s is refused, and is never backed up", (_name, text) => {
  const { file, bytes } = upgradedFile();
  // Free space in the file may hold earlier copies of the text.
  for (let at = bytes.indexOf(text); at >= 0; at = bytes.indexOf(text, at + 1))
    bytes[at + text.length - 2] ^= 1;
  writeFileSync(file, bytes);
  const backupFolder = temporaryFolder();
  expect(() => open(file)).toThrow("is damaged");
  expect(() => doChores({ file, backupFolder, pictures: [] })).toThrow("is damaged");
  expect(listBackups(backupFolder)).toEqual([]);
});
