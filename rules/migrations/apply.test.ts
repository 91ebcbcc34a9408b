import { expect, test } from "vitest";
import { migrationsFrom } from ".";
import { migrateEvents, migrateRow, migrateSubmission } from "./apply";

const ada = { id: "ada", name: "Ada", tricks: ["Trip"], sheet: { hp: 4 }, conditions: [{ id: "tired" }] };
const rows = { characters: { ada }, tokens: { A: { id: "A", character: "ada" } } };
const campaign = { game: "martial", row: (table, id) => rows[table]?.[id] };
const fight = (parts) => ({ places: [], acting: [], held: [], declarations: [], ...parts });

const renaming = {
  character: ({ tricks, conditions = [], ...rest }) => ({
    ...rest,
    knacks: tricks,
    conditions: conditions.map((each) => ({ ...each, id: `old-${each.id}` })),
  }),
  rows: { zones: (zone) => ({ ...zone, seen: true }) },
  intent: (intent) => ({ ...intent, action: `knack:${intent.action}` }),
};

test("the parts of rows in a shared count are migrated as their rows are", () => {
  const shift = (table, id, key, before, after) => ({ by: "A", table, id, key, before, after });
  const shifts = [
    shift("characters", "ada", "tricks", ["Trip", "Feint"], ["Trip"]),
    shift("characters", "ada", "condition/tired//", undefined, { id: "tired" }),
    shift("characters", "ada", "sheet/hp", 6, 4),
    shift("zones", "smoke", "", undefined, { id: "smoke" }),
  ];
  const migrated = migrateRow([renaming], campaign, "fights", fight({ shifts })).shifts;
  expect(migrated.toSorted((a, b) => a.key.localeCompare(b.key))).toEqual([
    shift("zones", "smoke", "", undefined, { id: "smoke", seen: true }),
    shift("characters", "ada", "condition/old-tired//", undefined, { id: "old-tired" }),
    shift("characters", "ada", "knacks", ["Trip", "Feint"], ["Trip"]),
    shift("characters", "ada", "sheet/hp", 6, 4),
  ]);
});

test("an intent is found in a declaration and in a command, and a profile in a command", () => {
  const declarations = [{ token: "A", action: "trip", card: { adHoc: 1 } }];
  expect(migrateRow([renaming], campaign, "fights", fight({ declarations })).declarations).toEqual([
    { token: "A", action: "knack:trip", card: { adHoc: 1 } },
  ]);
  const migrated = (command) => migrateSubmission([renaming], campaign, { command }).command;
  expect(migrated({ type: "act", action: "trip" }).action).toBe("knack:trip");
  expect(migrated({ type: "placeFoes", profile: ada }).profile.knacks).toEqual(["Trip"]);
});

test("a migration reads rows as the earlier ones have left them", () => {
  const reading = { events: (_, { row }) => [{ text: row("characters", "ada").knacks }] };
  expect(migrateEvents([renaming, reading], campaign, [])).toEqual([{ text: ["Trip"] }]);
  expect(migrateEvents([reading, renaming], campaign, [])).toEqual([{ text: undefined }]);
});

test("what format 1 holds back on a shared count takes today's shapes", () => {
  const held = [
    { target: "A", harm: { magicalHealing: 5 }, label: "5 HP of healing" },
    { target: "A", harm: { amount: 6, naturalSix: true }, label: "6 damage" },
    { target: "A", condition: { id: "disarmed" } },
  ];
  const places = [3, 2, 1].map((rank) => ({ token: `t${rank}`, rank }));
  const old = fight({ held, places, rank: 2, acting: ["t2"] });
  const migrated = migrateRow(migrationsFrom(1, "martial"), campaign, "fights", old);
  expect(migrated.turns).toEqual({ t3: "ended", t2: "begun" });
  expect(migrated.held).toMatchObject([
    { healing: 5, kind: "magical" },
    { harm: { portions: [{ amount: 6 }], topFace: 6 } },
    { disarm: true },
  ]);
});
