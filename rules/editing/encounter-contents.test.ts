import { expect, test } from "vitest";
import { executeAll } from "../commands/execute";
import { contentsOf, encounterTables } from "../records/encounter-tables";
import { campaignOf, encountersOf } from "../records/lookup";
import { applyChanges } from "../records/tables";
import { sampleCampaign } from "../samples";

const fogged = executeAll(sampleCampaign("martial"), { type: "setFog", mode: "sight" });
const { encounter } = campaignOf(fogged);
const [maker] = fogged.fights.get(encounter).acting;
const smoke = {
  id: "zone-0",
  encounter,
  name: "Smoke",
  look: "smoke",
  cells: [{ x: 1, y: 1 }],
  maker,
  touched: [],
};
const state = applyChanges(fogged, [{ table: "zones", id: smoke.id, after: smoke }]);
const counts = (tables, id) =>
  Object.fromEntries(contentsOf(tables, id).map(({ table, rows }) => [table, rows.length]));

test("a table belongs to an encounter by having the field, and is listed nowhere", () => {
  expect(encounterTables).toEqual(expect.arrayContaining(["tokens", "zones", "knownGround"]));
  expect(encounterTables).not.toContain("campaign");
});

test("a copy has all but the fight, and its rows point at each other", () => {
  const copied = executeAll(state, { type: "duplicateEncounter", encounter });
  const copy = encountersOf(copied)[1].id;
  expect(counts(copied, copy)).toEqual({ ...counts(state, encounter), fights: 0 });
  const zone = [...copied.zones.values()].find((each) => each.encounter === copy);
  expect(copied.tokens.get(zone.maker).encounter).toBe(copy);
});

test("deleting an encounter leaves nothing of it", () => {
  const left = counts(executeAll(state, { type: "removeEncounter", encounter }), encounter);
  expect(new Set(Object.values(left))).toEqual(new Set([0]));
});
