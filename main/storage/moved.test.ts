import { copyFileSync, cpSync, readdirSync, renameSync, rmSync, utimesSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { campaignOf } from "../../rules/records/lookup";
import { keptFile, open, skirmishFile, temporaryFolder } from "../../tests/fixtures/files";
import { rename } from "../../tests/fixtures/skirmish";
import { backupFolder, listBackups } from "./backups";
import { doChores } from "./housekeeping";
import { inheritBackups } from "./moved";

const nameOf = (campaign) => campaignOf(campaign.state).name;
const newestIn = (backups) => open(path.join(backups, listBackups(backups)[0].name));

test("a file whose time alone is changed is played on, and stays one file", () => {
  const { file, folder } = skirmishFile();
  const campaign = open(file);
  for (const [time, name] of ["One", "Two"].entries()) {
    expect(campaign.submit({ command: rename(name) }).kind).toBe("done");
    utimesSync(file, time, time);
  }
  expect(campaign.close()).toBeUndefined();
  expect([readdirSync(folder), nameOf(open(file))]).toEqual([["Night.riposte"], "Two"]);
});

// Windows does not let an open file be deleted.
describe.skipIf(process.platform === "win32")("a file that is deleted while open", () => {
  async function deleted() {
    const { file } = skirmishFile();
    const backups = temporaryFolder();
    const campaign = open(file, { backups });
    await campaign.connection.spare.ready;
    campaign.submit({ command: rename("Latest") });
    rmSync(file);
    return { file, backups, campaign };
  }

  test("is backed up whole on closing", async () => {
    const { backups, campaign } = await deleted();
    campaign.close();
    expect(newestIn(backups).snapshot().undo).toBe("Edit the campaign");
    expect(nameOf(newestIn(backups))).toBe("Latest");
  });

  test("is backed up from its spare after a crash", async () => {
    const { file, backups } = await deleted();
    const left = temporaryFolder();
    cpSync(backups, left, { recursive: true });
    expect(() => open(file, { backups: left })).toThrow("was not found");
    expect(nameOf(newestIn(left))).toBe("Latest");
  });
});

describe("the backups of a campaign", () => {
  function backedUp(file = skirmishFile().file, userData = temporaryFolder()) {
    const backups = backupFolder(userData, file);
    open(file, { backups }).close();
    doChores({ file, backupFolder: backups, pictures: [] });
    const elsewhere = path.join(temporaryFolder(), "Renamed.riposte");
    const foundFor = (other) => {
      inheritBackups(userData, other, [file]);
      return listBackups(backupFolder(userData, other));
    };
    return { file, elsewhere, foundFor, backups: listBackups(backups) };
  }

  test.each([
    ["made today", undefined],
    ["of format 2", "format-2-martial.riposte"],
  ])("%s follow it to a new name", (_name, kept) => {
    const { file, elsewhere, foundFor, backups } = backedUp(kept && keptFile(kept));
    renameSync(file, elsewhere);
    expect(backups).not.toEqual([]);
    expect(foundFor(elsewhere)).toEqual(backups);
  });

  test("go neither to a copy nor to another campaign", () => {
    const { file, elsewhere, foundFor } = backedUp();
    copyFileSync(file, elsewhere);
    expect(foundFor(elsewhere)).toEqual([]);
    rmSync(file);
    expect(foundFor(skirmishFile().file)).toEqual([]);
  });
});
