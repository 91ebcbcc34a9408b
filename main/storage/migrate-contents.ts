// Runs the migrations of rules/migrations over all that a file holds.
import type Database from "better-sqlite3";
import { migrationsFrom } from "../../rules/migrations";
import { migrateEvents, migrateRow, migrateSubmission, migrateTableName } from "../../rules/migrations/apply";
import { isJson, type Json, listIn, mapField } from "../../rules/migrations/json";
import type { Migration, StoredCampaign } from "../../rules/migrations/migration";
import { checksum } from "./checksum";
import { FileRefusal } from "./refusal";

type RecordRow = { kind: string; id: string; body: string; checksum: number };
type HeadRow = { cursor: number; pending: string; takebacks: number; checksum: number };
type JournalRow = {
  position: number;
  label: string;
  events: string;
  changes: string;
  waiting: string;
  log_checksum: number;
  step_checksum: number;
};

/** A campaign's rows at one moment, as they were stored, by `keyOf`. */
type Rows = Map<string, unknown>;

const keyOf = (table: unknown, id: unknown) => `${table} ${id}`;

/** Call inside a transaction, once the tables are up to date. A damaged part of the history stays marked as such. */
export function migrateContents(db: Database.Database, format: number): void {
  const records = db.prepare<[], RecordRow>("SELECT * FROM records").all();
  if (records.some((row) => row.checksum !== checksum(row.kind, row.id, row.body)))
    throw new FileRefusal(db.name, "damaged");
  const present: Rows = new Map(records.map(({ kind, id, body }) => [keyOf(kind, id), JSON.parse(body)]));
  const { game } = present.get(keyOf("campaign", "campaign")) as { game: string };
  const migrations = migrationsFrom(format, game);
  const campaign = campaignIn(game, present);

  const update = db.prepare("UPDATE records SET body = ?, checksum = ? WHERE kind = ? AND id = ?");
  for (const { kind, id, body: older } of records) {
    const body = JSON.stringify(migrateRow(migrations, campaign, kind, JSON.parse(older)));
    if (body !== older) update.run(body, checksum(kind, id, body), kind, id);
  }

  const head = db.prepare<[], HeadRow>("SELECT * FROM head").get();
  if (!head) throw new FileRefusal(db.name, "damaged");
  const { cursor, takebacks } = head;
  if (head.checksum === checksum(cursor, head.pending, takebacks)) {
    const pending = migrateWaiting(migrations, campaign, head.pending);
    db.prepare("UPDATE head SET pending = ?, checksum = ?").run(
      pending,
      checksum(cursor, pending, takebacks),
    );
  }

  const positions = db.prepare<[], number>("SELECT position FROM journal ORDER BY position").pluck().all();
  const [done, undone] = [
    positions.filter((each) => each <= cursor),
    positions.filter((each) => each > cursor),
  ];
  migrateSteps(db, migrations, game, new Map(present), done.toReversed(), "before");
  migrateSteps(db, migrations, game, new Map(present), undone, "after");
}

/** The first of the `layers` that mentions a row has the say. */
function campaignIn(game: string, ...layers: Rows[]): StoredCampaign {
  return {
    game,
    row(table, id) {
      const key = keyOf(table, id);
      const row = layers.find((rows) => rows.has(key))?.get(key);
      return isJson(row) ? row : undefined;
    },
  };
}

function migrateWaiting(migrations: Migration[], campaign: StoredCampaign, waiting: string): string {
  const migrate = (submission: Json) => migrateSubmission(migrations, campaign, submission);
  return JSON.stringify(listIn(JSON.parse(waiting)).map((each) => mapField(each, "submission", migrate)));
}

/** Walks away from the present, and takes `rows` along, so that each step is read beside the rows of its time. */
function migrateSteps(
  db: Database.Database,
  migrations: Migration[],
  game: string,
  rows: Rows,
  positions: number[],
  towards: "before" | "after",
): void {
  const read = db.prepare<[number], JournalRow>("SELECT * FROM journal WHERE position = ?");
  const write = db.prepare(
    `UPDATE journal SET events = @events, log_checksum = @log_checksum,
       changes = @changes, waiting = @waiting, step_checksum = @step_checksum WHERE position = @position`,
  );
  for (const step of positions.values().flatMap((position) => read.all(position))) {
    const { position, label } = step;
    const isStepSound = step.step_checksum === checksum(position, step.changes, step.waiting);
    const stored = isStepSound ? unlessGarbled(() => listIn(JSON.parse(step.changes))) : undefined;
    const sideOf = (side: "before" | "after"): Rows =>
      new Map(stored?.map((change) => [keyOf(change.table, change.id), change[side]]));
    const sides = { before: sideOf("before"), after: sideOf("after") };
    const [before, after] = [campaignIn(game, sides.before, rows), campaignIn(game, sides.after, rows)];

    const newStep = unlessGarbled(() => {
      if (!stored) return undefined;
      const changes = JSON.stringify(
        stored.map((change) => migrateChange(migrations, before, after, change)),
      );
      const waiting = migrateWaiting(migrations, before, step.waiting);
      return { changes, waiting, step_checksum: checksum(position, changes, waiting) };
    });
    const newLog = unlessGarbled(() => {
      if (step.log_checksum !== checksum(position, label, step.events)) return undefined;
      const either: StoredCampaign = {
        game,
        row: (table, id) => after.row(table, id) ?? before.row(table, id),
      };
      const events = JSON.stringify(migrateEvents(migrations, either, listIn(JSON.parse(step.events))));
      return { events, log_checksum: checksum(position, label, events) };
    });
    write.run({ ...step, log_checksum: null, step_checksum: null, ...newStep, ...newLog });
    for (const [key, row] of sides[towards]) rows.set(key, row);
  }
}

function migrateChange(
  migrations: Migration[],
  before: StoredCampaign,
  after: StoredCampaign,
  change: Json,
): Json {
  const table = migrateTableName(migrations, String(change.table));
  const half = mapField({ ...change, table }, "before", (row) => migrateRow(migrations, before, table, row));
  return mapField(half, "after", (row) => migrateRow(migrations, after, table, row));
}

/** Format 1 has no checksums, so its damage shows only when it is read. */
function unlessGarbled<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
