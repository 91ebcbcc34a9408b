import path from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { campaignOf } from "../../rules/records/lookup";
import { keptFile, open, skirmishFile, temporaryFolder } from "../../tests/fixtures/files";
import { rename } from "../../tests/fixtures/skirmish";
import { listBackups } from "./backups";
import { doChores } from "./housekeeping";

const nameOf = (campaign) => campaignOf(campaign.state).name;
const GARBLE = "UPDATE journal SET changes = replace(changes, 'table', 'tablf') WHERE position = 2";

/** Four renamings, and then `sql` behind Riposte's back. */
function played(sql, pictureBytes = 1) {
  const { file } = skirmishFile();
  const campaign = open(file);
  const bytes = new Uint8Array(pictureBytes);
  campaign.pictures.add("dot", [{ level: 0, column: 0, row: 0, type: "image/png", bytes }]);
  for (const name of ["One", "Two", "Three", "Four"]) campaign.submit({ command: rename(name) });
  campaign.close();
  new Database(file).exec(sql).close();
  return file;
}

function undoAll(campaign) {
  while (campaign.snapshot().undo) campaign.undo();
  campaign.undo();
  return nameOf(campaign);
}

test("a damaged step ends undo there, and keeps the later steps and the whole log", () => {
  const campaign = open(played(GARBLE));
  expect(campaign.losses).toEqual(["Undo now goes back 2 steps, and no further."]);
  expect(campaign.log()).toHaveLength(4);
  expect([...campaign.past(10)].map(nameOf)).toEqual(["Three", "Four"]);
  expect(undoAll(campaign)).toBe("Two");
  campaign.redo();
  expect(nameOf(campaign)).toBe("Three");
});

test("in a large file it is found by the backup, which is made once it is dropped", () => {
  const file = played(GARBLE, 9 * 1024 ** 2);
  const campaign = open(file);
  const chores = { file, backupFolder: temporaryFolder(), pictures: [] };
  const { damage } = doChores(chores);
  expect([campaign.losses, listBackups(chores.backupFolder)]).toEqual([[], []]);

  expect(campaign.dropDamage(damage)).toEqual(["Undo now goes back 2 steps, and no further."]);
  expect(doChores(chores).damage).toBeUndefined();
  const [backup] = listBackups(chores.backupFolder);
  expect(undoAll(open(path.join(chores.backupFolder, backup.name)))).toBe("Two");
});

test("a damaged cursor never lets undo or redo write the wrong rows", () => {
  const campaign = open(played("UPDATE head SET cursor = 2"));
  expect(campaign.snapshot()).toMatchObject({ undo: undefined, redo: undefined });
  expect(undoAll(campaign)).toBe("Four");
});

test.each([
  ["release-1/martial-sides.riposte", "UPDATE journal SET changes = '{' WHERE position = 2"],
  ["release-2/martial-specials.riposte", GARBLE],
])("upgrading %s neither stops at a damaged step nor passes it as sound", (name, sql) => {
  const file = keptFile(name);
  new Database(file).exec(sql).close();
  const campaign = open(file, { backups: temporaryFolder() });
  expect(campaign.losses).toEqual([expect.stringContaining("Undo now goes back")]);
  expect(campaign.state).toEqual(open(keptFile(name)).state);
});

test("a question whose action is gone is put away, and that is told once", () => {
  const file = keptFile("release-1/martial-sides.riposte");
  new Database(file).exec(`UPDATE head SET pending = replace(pending, '"attack"', '"juggle"')`).close();
  const campaign = open(file);
  expect([campaign.pending, campaign.questionIsGone]).toEqual([undefined, true]);
  campaign.close();
  expect(open(file).questionIsGone).toBe(false);
});
