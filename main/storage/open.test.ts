import { copyFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { open, skirmishFile, temporaryFolder } from "../../tests/fixtures/files";
import { rename } from "../../tests/fixtures/skirmish";
import { openCampaignFile } from "./open";

const sql = (statements) => (file) => new Database(file).exec(statements).close();
const scribble = (file) => writeFileSync(file, readFileSync(file).fill(0xa5, 4096, 12_288));

function anotherDatabase(file) {
  writeFileSync(file, "");
  sql("PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)")(file);
}

test.each([
  ["an empty file", (file) => writeFileSync(file, ""), "is damaged, or is not a Riposte campaign"],
  ["a text file", (file) => writeFileSync(file, "Dear diary"), "is damaged, or is not a Riposte campaign"],
  ["another program's database", anotherDatabase, "is another program’s database"],
  ["a newer format", sql("PRAGMA user_version = 99"), "was saved by a newer version"],
  [
    "an unknown game",
    sql("UPDATE records SET body = json_set(body, '$.game', 'x')"),
    "was saved by a newer version",
  ],
  ["a file cut short", (file) => truncateSync(file, 9000), "is damaged"],
  ["overwritten pages", scribble, "is damaged"],
  ["a garbled record", sql("UPDATE records SET body = '{' WHERE kind = 'tokens'"), "is damaged"],
  ["a record of the wrong shape", sql("UPDATE records SET body = '{}' WHERE kind = 'tokens'"), "is damaged"],
  ["a missing record", sql("DELETE FROM records WHERE kind = 'encounters'"), "is damaged"],
  ["a token without its character", sql("DELETE FROM records WHERE kind = 'characters'"), "is damaged"],
  ["a missing table", sql("DROP TABLE tiles"), "is damaged"],
])("%s is refused by name and left untouched", (_name, spoil, message) => {
  const { file, folder } = skirmishFile();
  spoil(file);
  const before = readFileSync(file);
  for (const readOnly of [false, true]) {
    expect(() => openCampaignFile(file, { readOnly })).toThrow(`“Night.riposte” ${message}`);
  }
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(readdirSync(folder)).toEqual(["Night.riposte"]);
});

test("a refused file keeps the log that a crash left beside it", () => {
  const { file, folder } = skirmishFile();
  const campaign = open(file);
  campaign.submit({ command: rename("One") });
  campaign.connection.db.pragma("user_version = 99");
  const crashed = path.join(folder, "Crashed.riposte");
  for (const suffix of ["", "-wal"]) copyFileSync(file + suffix, crashed + suffix);
  const contents = () => ["", "-wal"].map((suffix) => readFileSync(crashed + suffix, "hex"));
  const before = contents();

  expect(() => openCampaignFile(crashed)).toThrow("newer version");
  expect(contents()).toEqual(before);
});

test("a missing file is named, and not made", () => {
  const folder = temporaryFolder();
  expect(() => openCampaignFile(path.join(folder, "Gone.riposte"))).toThrow("“Gone.riposte” was not found");
  expect(readdirSync(folder)).toEqual([]);
});
