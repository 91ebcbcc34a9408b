import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { LOG_LENGTH, logAfter } from "../../rules/commands/history";
import { campaignOf } from "../../rules/records/lookup";
import { faultIn } from "../../rules/session/checks";
import { open, skirmishFile } from "../../tests/fixtures/files";
import { heroAttacks, rename, skirmish } from "../../tests/fixtures/skirmish";
import { openCampaignFile } from "./open";

const nameOf = (campaign) => campaignOf(campaign.state).name;

test("a campaign comes back as it was made, and a clean close leaves one file", () => {
  const { file, folder } = skirmishFile();
  const campaign = open(file);
  expect(campaign.state).toEqual(skirmish());
  campaign.submit({ command: rename("One") });
  campaign.close();
  expect(readdirSync(folder)).toEqual(["Night.riposte"]);
});

test("a command is in the file before anyone hears of it", () => {
  const { file } = skirmishFile();
  const campaign = open(file);
  const heard = [];
  campaign.onCommit = () => {
    const reader = openCampaignFile(file, { readOnly: true });
    heard.push(nameOf(reader));
    reader.close();
  };
  campaign.submit({ command: rename("One") });
  campaign.undo();
  expect(heard).toEqual(["One", "Skirmish"]);
});

test("undo and redo outlast a restart, and a new command ends redo", () => {
  const { file } = skirmishFile();
  const first = open(file);
  for (const name of ["One", "Two", "Three"]) first.submit({ command: rename(name) });
  first.undo();
  first.close();

  const second = open(file);
  second.redo();
  expect(nameOf(second)).toBe("Three");
  for (let step = 0; step < 5; step++) second.undo();
  expect(second.state).toEqual(skirmish());
  second.submit({ command: rename("Other") });
  second.redo();
  expect(nameOf(second)).toBe("Other");
  expect(second.snapshot()).toMatchObject({ redo: undefined, log: [{ sequence: 1 }] });
});

test("a question is asked again after a restart, outlasts a wrong answer, and goes with an undo", () => {
  const { file } = skirmishFile();
  const first = open(file);
  first.submit({ command: rename("One") });
  const command = heroAttacks(first.state);
  expect(first.submit({ command }).kind).toBe("question");
  first.close();

  const second = open(file);
  expect(second.submit({ command, answers: [{ faces: [99] }] }).kind).toBe("refused");
  expect(second.pending).toEqual(first.pending);
  second.undo();
  expect(second.pending).toBeUndefined();
  expect(nameOf(second)).toBe("One");
});

test("a command that changes nothing is no step to undo", () => {
  const campaign = open(skirmishFile().file);
  expect(campaign.submit({ command: rename("Skirmish") }).kind).toBe("done");
  expect(campaign.snapshot().undo).toBeUndefined();
});

test("a window that follows the commits holds the same log as the file", () => {
  const campaign = open(skirmishFile().file);
  let log = [];
  campaign.onCommit = (commit) => {
    log = logAfter(log, commit);
    expect(log).toEqual(campaign.log());
  };
  for (let step = 0; step < LOG_LENGTH + 3; step++) campaign.submit({ command: rename(`Name ${step}`) });
  expect(log).toHaveLength(LOG_LENGTH);
  for (let step = 0; step < 5; step++) campaign.undo();
  campaign.redo();
  expect(log).toHaveLength(LOG_LENGTH - 1);
});

test("a record that could not be read back is caught before it is written", () => {
  const after = { ...campaignOf(skirmish()), day: Number.NaN };
  expect(faultIn(skirmish(), [{ table: "campaign", id: "campaign", after }])).toContain("day");
});
