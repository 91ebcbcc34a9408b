import { chmodSync, copyFileSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { FORMAT } from "../../rules/migrations";
import { keptFile, open, temporaryFolder } from "../../tests/fixtures/files";
import { rename } from "../../tests/fixtures/skirmish";
import { backUp, listBackups } from "./backups";
import { formatInHeader } from "./format";
import { copyDatabase } from "./whole-file";

function released(sql = "") {
  const file = keptFile("release-1/martial-countdown.riposte");
  new Database(file).exec(sql).close();
  const backups = temporaryFolder();
  const formats = () => listBackups(backups).map(({ name }) => formatInHeader(path.join(backups, name)));
  return { file, backups, formats, bytes: readFileSync(file) };
}

test("a file is backed up before its first upgrade, and that backup stays", () => {
  const { file, backups, formats } = released();
  open(file, { backups }).close();
  const campaign = open(file, { backups });
  expect([formatInHeader(file), formats()]).toEqual([FORMAT, [1]]);

  for (const year of [2100, 2101]) {
    campaign.submit({ command: rename(String(year)) });
    backUp(campaign.connection.db, backups, new Date(year, 0), { latest: 1, days: 1, bytes: Infinity });
  }
  expect(formats()).toEqual([FORMAT, 1]);
});

test.each([
  ["a file that is only to be read", { readOnly: true }, 0o644],
  ["a read-only file", {}, 0o444],
])("%s is upgraded in memory, and can be copied", (_name, options, mode) => {
  const { file, bytes } = released();
  chmodSync(file, mode);
  const campaign = open(file, options);
  expect(campaign.state).toEqual(open(released().file).state);
  expect(() => campaign.submit({ command: rename("One") })).toThrow("is read-only");

  const copy = path.join(temporaryFolder(), "Copy.riposte");
  copyDatabase(campaign.connection.db, copy);
  campaign.close();
  expect(open(copy).pending).toEqual(campaign.pending);
  expect(readFileSync(file).equals(bytes)).toBe(true);
  expect(readdirSync(path.dirname(file))).toEqual(["Kept.riposte"]);
});

test.each([
  [
    "its last steps in the log",
    "PRAGMA journal_mode = WAL; UPDATE head SET revision = revision + 1, cursor = cursor - 1, pending = NULL",
    "-wal",
    1,
  ],
  [
    "an upgrade half done",
    "PRAGMA cache_size = 1; BEGIN; UPDATE journal SET changes = changes || changes",
    "-journal",
    0,
  ],
])("an old file that a crash left with %s opens", (_name, sql, suffix, stepsBack) => {
  const { file } = released();
  const steps = open(file, { readOnly: true }).log().length;
  const crashed = path.join(temporaryFolder(), "Crashed.riposte");
  const db = new Database(file).exec(sql);
  for (const each of ["", suffix]) copyFileSync(file + each, crashed + each);
  db.close();
  const campaign = open(crashed);
  expect(campaign.log()).toHaveLength(steps - stepsBack);
  expect(campaign.replacement).toBeUndefined();
});

test("a sheet that its game cannot read is damage, and is neither upgraded nor backed up", () => {
  const { file, backups, formats, bytes } = released(
    `UPDATE records SET body = replace(body, '"weapons"', '"weapkns"') WHERE id = 'character-2'`,
  );
  expect(() => open(file, { backups })).toThrow("is damaged");
  expect([formats(), readFileSync(file).equals(bytes)]).toEqual([[], true]);
});

test.each([
  ["a row that does not fit", `replace(changes, '"side"', '"sidf"')`, "The field “side”"],
  [
    "a character taken from under its token",
    "json_remove(changes, '$[#-1].before', '$[0].before', '$[1].before')",
    "",
  ],
])("a step with %s is refused, and the campaign is kept", (_name, changes, reason) => {
  const { file } = released(`
    UPDATE head SET pending = NULL, cursor = (SELECT position FROM journal WHERE label LIKE 'Damage%' LIMIT 1);
    UPDATE journal SET changes = ${changes} WHERE position = (SELECT cursor FROM head)`);
  const campaign = open(file);
  const before = campaign.snapshot();
  expect(() => campaign.undo()).toThrow(new RegExp(`“Damage Brannoc” cannot be undone.*${reason}`));
  expect(campaign.snapshot()).toEqual(before);
  expect(campaign.submit({ command: rename("On we go") }).kind).toBe("done");
  campaign.close();
  expect(open(file).state).toEqual(campaign.state);
});

test("a kind of record that this version does not know is from a newer one", () => {
  const { file } = released();
  open(file).close();
  new Database(file).exec("INSERT INTO records (kind, id, body) VALUES ('weather', 'rain', '{}')").close();
  expect(() => open(file)).toThrow("was saved by a newer version");
});
