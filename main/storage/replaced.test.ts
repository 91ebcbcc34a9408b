import {
  copyFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { campaignOf } from "../../rules/records/lookup";
import { open, skirmishFile, temporaryFolder } from "../../tests/fixtures/files";
import { rename } from "../../tests/fixtures/skirmish";
import { syncServiceOf } from "./synced-folders";

const OURS = "Night (this computer’s version).riposte";
const nameOf = (campaign) => campaignOf(campaign.state).name;

/** A campaign that is open here, with a picture and two steps, and that has had one other step on another machine. */
async function playedInTwoPlaces({ theirsIsOpen = false, withSpare = true } = {}) {
  const { file, folder } = skirmishFile();
  const elsewhere = path.join(temporaryFolder(), "Night.riposte");
  copyFileSync(file, elsewhere);
  const other = open(elsewhere);
  other.submit({ command: rename("Theirs") });
  if (theirsIsOpen) other.connection.db.pragma("wal_checkpoint");
  else other.close();

  const backups = withSpare ? temporaryFolder() : undefined;
  const campaign = open(file, { backups });
  campaign.submit({ command: rename("One") });
  await campaign.connection.spare?.ready;
  campaign.pictures.add("dot", [{ level: 0, column: 0, row: 0, type: "image/png", bytes: Uint8Array.of(1) }]);
  campaign.submit({ command: rename("Ours") });
  return { file, folder, backups, campaign, theirs: readFileSync(elsewhere) };
}

function expectOursWhole(file) {
  const ours = open(file);
  expect([nameOf(ours), ours.pictures.ids()]).toEqual(["Ours", ["dot"]]);
  ours.undo();
  expect(nameOf(ours)).toBe("One");
}

function byRename(file, bytes) {
  writeFileSync(`${file}.tmp`, bytes);
  renameSync(`${file}.tmp`, file);
}

/** Windows does not let an open file be replaced by a rename. */
const WAYS = Object.entries({
  "in place": writeFileSync,
  ...(process.platform !== "win32" && { "by rename": byRename }),
});

describe.each(WAYS)("a file that is replaced %s while open", (_way, replace) => {
  test.each([false, true])(
    "stays theirs, and ours is saved beside it (open there too: %s)",
    async (theirsIsOpen) => {
      vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
      onTestFinished(() => void vi.useRealTimers());
      const { file, folder, backups, campaign, theirs } = await playedInTwoPlaces({ theirsIsOpen });
      replace(file, theirs);
      vi.runAllTimers();
      expect(() => campaign.submit({ command: rename("Too late") })).toThrow("was replaced");

      expect(campaign.close()).toEqual({ file, ours: path.join(folder, OURS) });
      expect(readFileSync(file).equals(theirs)).toBe(true);
      expect([readdirSync(folder).sort(), readdirSync(backups)]).toEqual([[OURS, "Night.riposte"], []]);
      expectOursWhole(path.join(folder, OURS));
    },
  );

  test("keeps our records even without a spare copy", async () => {
    const { file, campaign, theirs } = await playedInTwoPlaces({ withSpare: false });
    replace(file, theirs);
    expect(nameOf(open(campaign.close().ours))).toBe("Ours");
    expect(readFileSync(file).equals(theirs)).toBe(true);
  });

  test("by its own bytes makes no second version", async () => {
    const { file, folder, campaign } = await playedInTwoPlaces();
    campaign.connection.db.pragma("wal_checkpoint");
    replace(file, readFileSync(file));
    utimesSync(file, 1, 1);
    expect(campaign.close()).toBeUndefined();
    expect(readdirSync(folder)).toEqual(["Night.riposte"]);
    expectOursWhole(file);
  });
});

describe("after a crash", () => {
  async function crashed(options?) {
    const played = await playedInTwoPlaces(options);
    const [folder, backups] = [temporaryFolder(), temporaryFolder()];
    cpSync(played.folder, folder, { recursive: true });
    cpSync(played.backups, backups, { recursive: true });
    return { folder, backups, file: path.join(folder, "Night.riposte"), theirs: played.theirs };
  }

  test("a file gets its own log", async () => {
    const { file, backups } = await crashed();
    const campaign = open(file, { backups });
    expect([nameOf(campaign), campaign.replacement]).toEqual(["Ours", undefined]);
  });

  test.each([
    [false, []],
    [true, []],
    [false, ["-wal", "-shm"]],
  ])(
    "a replaced file gets none of it, and ours is saved (open there too: %s; gone: %j)",
    async (theirsIsOpen, gone) => {
      const { file, folder, backups, theirs } = await crashed({ theirsIsOpen });
      writeFileSync(file, theirs);
      for (const suffix of gone) rmSync(file + suffix);
      expect(nameOf(open(file, { readOnly: true }))).toBe("Theirs");

      const campaign = open(file, { backups });
      expect([nameOf(campaign), campaign.replacement]).toEqual([
        "Theirs",
        { file, ours: path.join(folder, OURS) },
      ]);
      expectOursWhole(campaign.replacement.ours);
      campaign.close();
      expect(open(file, { backups }).replacement).toBeUndefined();
    },
  );

  test("without a spare copy, the old log is put aside and not deleted", async () => {
    const { file, folder, theirs } = await crashed();
    writeFileSync(file, theirs);
    const campaign = open(file);
    expect([nameOf(campaign), campaign.replacement]).toEqual(["Theirs", { file }]);
    expect(readdirSync(folder)).toContain("Night.riposte-wal.unused");
  });
});

test("a step waits for the drive itself, on macOS too", () => {
  const { db } = open(skirmishFile().file).connection;
  expect(["fullfsync", "synchronous"].map((name) => db.pragma(name, { simple: true }))).toEqual([1, 2]);
});

test.each([
  ["/home/gm/Dropbox/Games/Night.riposte", "Dropbox"],
  ["/Users/gm/Library/CloudStorage/OneDrive-Personal/Night.riposte", "OneDrive"],
  ["/Users/gm/OneDrive - School/Documents/Night.riposte", "OneDrive"],
  ["/Users/gm/Library/Mobile Documents/com~apple~CloudDocs/Night.riposte", "iCloud Drive"],
  ["/home/gm/Games/Dropbox.riposte", undefined],
])("%s is synced by %s", (file, service) => {
  expect(syncServiceOf(file)).toBe(service);
});
