import { expect, test } from "vitest";
import { openEncounter } from "../../rules/records/lookup";
import { open, skirmishFile } from "../../tests/fixtures/files";
import { rename, tokenNamed } from "../../tests/fixtures/skirmish";

/** A move has been undone, and then the cellar is opened. */
function looking() {
  const { file } = skirmishFile();
  const campaign = open(file);
  const home = openEncounter(campaign.state).id;
  campaign.submit({ command: { type: "addEncounter", name: "Cellar" } });
  const cellar = [...campaign.state.encounters.keys()].find((id) => id !== home);
  const look = (encounter) => campaign.submit({ command: { type: "openEncounter", encounter } });
  look(home);
  campaign.submit({ command: rename("One") });
  const before = campaign.state;
  campaign.submit({
    command: { type: "move", token: tokenNamed(before, "Lookout").id, to: { x: 10, y: 8 } },
  });
  const moved = campaign.state;
  campaign.undo();
  look(cellar);
  return { file, campaign, before, moved, lookHome: () => look(home) };
}

test("looking at another encounter keeps redo, over a restart too", () => {
  const { file, campaign, moved } = looking();
  campaign.close();
  const reopened = open(file);
  expect(openEncounter(reopened.state).name).toBe("Cellar");
  reopened.redo();
  expect(reopened.state).toEqual(moved);
});

test("looking there and back leaves no trace", () => {
  const { campaign, before, moved, lookHome } = looking();
  lookHome();
  expect(campaign.state).toEqual(before);
  campaign.redo();
  expect(campaign.state).toEqual(moved);
});

test("an undo goes back to where its step was made", () => {
  const { campaign, moved } = looking();
  campaign.undo();
  expect(openEncounter(campaign.state).name).not.toBe("Cellar");
  campaign.redo();
  campaign.redo();
  expect(campaign.state).toEqual(moved);
});

test("a step made there ends redo, and is undone there", () => {
  const { campaign, before } = looking();
  campaign.submit({ command: rename("Two") });
  expect(campaign.snapshot().redo).toBeUndefined();
  campaign.undo();
  expect([openEncounter(campaign.state).name, campaign.snapshot().undo]).toEqual(["Cellar", "Open Cellar"]);
  campaign.undo();
  expect(campaign.state).toEqual(before);
});
