import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { campaignOf } from "../../rules/records/lookup";
import { open, skirmishFile } from "../../tests/fixtures/files";
import { rename } from "../../tests/fixtures/skirmish";
import { backUp, listBackups } from "./backups";
import { doChores } from "./housekeeping";

function setUp(limits?) {
  const { file, folder } = skirmishFile();
  const campaign = open(file);
  const backups = path.join(folder, "Backups");
  const backUpAt = (day, hour) =>
    backUp(campaign.connection.db, backups, new Date(2030, 0, day, hour), limits);
  const playAt = (day, hour) => {
    campaign.submit({ command: rename(`${day}/${hour}`) });
    backUpAt(day, hour);
  };
  const kept = () =>
    listBackups(backups).map(({ name }) => campaignOf(open(path.join(backups, name)).state).name);
  return { file, campaign, backups, backUpAt, playAt, kept };
}

test("a backup is dated, and made only when something has changed", () => {
  const { backups, playAt, backUpAt } = setUp();
  playAt(1, 18);
  backUpAt(1, 19);
  expect(listBackups(backups)).toMatchObject([{ time: new Date(2030, 0, 1, 18).getTime() }]);
});

test("the latest few stay, and the last of each recent day", () => {
  const { playAt, kept } = setUp({ latest: 2, days: 3, bytes: Infinity });
  for (const day of [1, 8, 15, 22]) for (const hour of [18, 19, 20]) playAt(day, hour);
  expect(kept()).toEqual(["22/20", "22/19", "15/20", "8/20"]);
});

test("past the limit on space, only the newest is sure to stay", () => {
  const { playAt, kept } = setUp({ latest: 5, days: 5, bytes: 1000 });
  for (const day of [1, 2, 3]) playAt(day, 18);
  expect(kept()).toEqual(["3/18"]);
});

test("a campaign that has gone bad does not push out a good backup", () => {
  const { file, campaign, backups, playAt, kept } = setUp();
  playAt(1, 18);
  campaign.submit({ command: rename("Later") });
  campaign.close();
  writeFileSync(file, readFileSync(file).fill(0xa5, 4096, 8192));
  expect(() => doChores({ file, backupFolder: backups, pictures: [] })).toThrow();
  expect(kept()).toEqual(["1/18"]);
});

test("a picture is unused only once neither a record nor an undo can bring it back", () => {
  const { file, campaign, backups } = setUp();
  const [character] = campaign.state.characters.keys();
  const pictures = ["picture-shown", "picture-replaced", "picture-undone", "picture-stray"];
  const show = (id) => {
    const portrait = { picture: { id, width: 1, height: 1 } };
    campaign.submit({ command: { type: "editCharacter", character, changes: { portrait } } });
  };
  for (const id of ["picture-replaced", "picture-shown", "picture-undone"]) show(id);
  campaign.undo();
  expect(doChores({ file, backupFolder: backups, pictures }).unused).toEqual(["picture-stray"]);

  campaign.submit({ command: rename("Redo is gone") });
  expect(doChores({ file, backupFolder: backups, pictures }).unused).toEqual([
    "picture-undone",
    "picture-stray",
  ]);
});
