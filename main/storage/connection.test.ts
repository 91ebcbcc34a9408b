import { chmodSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { campaignOf } from "../../rules/records/lookup";
import { open, skirmishFile } from "../../tests/fixtures/files";
import { rename } from "../../tests/fixtures/skirmish";
import { copyDatabase } from "./whole-file";

const nameOf = (campaign) => campaignOf(campaign.state).name;

/** Windows does not let an open file be moved or deleted. */
const posixTest = test.skipIf(process.platform === "win32");

function expectNoFalseDone(campaign, write, message) {
  const before = campaign.snapshot();
  campaign.onCommit = vi.fn();
  expect(write).toThrow(message);
  expect(campaign.onCommit).not.toHaveBeenCalled();
  expect(campaign.snapshot()).toEqual(before);
}

test("a full disk refuses the command, and play goes on once there is room", () => {
  const campaign = open(skirmishFile().file);
  const { db } = campaign.connection;
  const [character] = campaign.state.characters.keys();
  const command = { type: "editCharacter", character, changes: { notes: "long ".repeat(10_000) } };
  db.pragma(`max_page_count = ${db.pragma("page_count", { simple: true })}`);
  expectNoFalseDone(campaign, () => campaign.submit({ command }), "the disk is full");

  db.pragma("max_page_count = 100000");
  expect(campaign.submit({ command }).kind).toBe("done");
});

test("a read-only file can be looked at and copied, and is never changed", () => {
  const { file, folder } = skirmishFile();
  chmodSync(file, 0o444);
  const before = readFileSync(file);
  const campaign = open(file);
  expectNoFalseDone(
    campaign,
    () => campaign.submit({ command: rename("One") }),
    "“Night.riposte” is read-only",
  );

  const copy = path.join(folder, "Copy.riposte");
  copyDatabase(campaign.connection.db, copy);
  campaign.close();
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(readdirSync(folder)).toEqual(["Copy.riposte", "Night.riposte"]);
  expect(open(copy).submit({ command: rename("One") }).kind).toBe("done");
});

posixTest("a file made read-only while open takes no more", () => {
  const { file } = skirmishFile();
  const campaign = open(file);
  campaign.submit({ command: rename("One") });
  chmodSync(file, 0o444);
  expectNoFalseDone(campaign, () => campaign.undo(), "is read-only");
});

posixTest("a file moved while open refuses more, and holds all that was done", () => {
  const { file, folder } = skirmishFile();
  const campaign = open(file);
  campaign.submit({ command: rename("One") });
  const moved = path.join(folder, "Moved.riposte");
  renameSync(file, moved);
  expectNoFalseDone(campaign, () => campaign.submit({ command: rename("Two") }), "“Night.riposte” was moved");

  campaign.close();
  expect(readdirSync(folder)).toEqual(["Moved.riposte"]);
  expect(nameOf(open(moved))).toBe("One");
});

posixTest("a file that is replaced while open gets none of the old one's log", () => {
  const { file } = skirmishFile();
  const campaign = open(file);
  campaign.submit({ command: rename("One") });
  renameSync(skirmishFile().file, file);
  campaign.close();
  expect(nameOf(open(file))).toBe("Skirmish");
});

posixTest("a file deleted while open can still be saved as a copy", () => {
  const { file, folder } = skirmishFile();
  const campaign = open(file);
  campaign.submit({ command: rename("One") });
  rmSync(file);
  const copy = path.join(folder, "Copy.riposte");
  copyDatabase(campaign.connection.db, copy);
  expect(nameOf(open(copy))).toBe("One");
});

test("two programs cannot write over each other", () => {
  const { file } = skirmishFile();
  const [one, other] = [open(file), open(file)];
  other.submit({ command: rename("Theirs") });
  expect(() => one.submit({ command: rename("Mine") })).toThrow("changed by another program");
  expect(one.connection.isStale()).toBe(true);
  expect(nameOf(open(file))).toBe("Theirs");
});
