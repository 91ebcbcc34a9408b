// Finds each place where a migration's subjects are stored.
import { type Json, listIn, mapField, objectIn } from "./json";
import type { Migration, StoredCampaign } from "./migration";
import { migrateShifts } from "./shifts";

export function migrateTableName(migrations: Migration[], table: string): string {
  return migrations.reduce((name, { tableNames }) => tableNames?.[name] ?? name, table);
}

/** `table` is its name of today. */
export function migrateRow(
  migrations: Migration[],
  campaign: StoredCampaign,
  table: string,
  row: Json,
): Json {
  return inTurn(migrations, campaign, row, (migration, found, older) =>
    applyToRow(migration, found, table, older),
  );
}

export function migrateEvents(migrations: Migration[], campaign: StoredCampaign, events: Json[]): Json[] {
  return inTurn(
    migrations,
    campaign,
    events,
    (migration, found, older) => migration.events?.(older, found) ?? older,
  );
}

export function migrateSubmission(migrations: Migration[], campaign: StoredCampaign, submission: Json): Json {
  return inTurn(migrations, campaign, submission, (migration, found, older) => {
    const newer = mapField(older, "command", (command) => applyToCommand(migration, found, command));
    return migration.submission?.(newer, found) ?? newer;
  });
}

/** Each migration sees the campaign as those before it have left it. */
function inTurn<Value>(
  [migration, ...later]: Migration[],
  campaign: StoredCampaign,
  value: Value,
  apply: (migration: Migration, campaign: StoredCampaign, value: Value) => Value,
): Value {
  if (!migration) return value;
  const row = (table: string, id: string) => {
    const older = campaign.row(table, id);
    return older && applyToRow(migration, campaign, table, older);
  };
  return inTurn(later, { game: campaign.game, row }, apply(migration, campaign, value), apply);
}

function applyToRow(migration: Migration, campaign: StoredCampaign, table: string, row: Json): Json {
  let newer = row;
  if (table === "characters") newer = migration.character?.(row, campaign.game) ?? row;
  if (table === "fights") newer = applyToFight(migration, campaign, row);
  return migration.rows?.[table]?.(newer, campaign.game) ?? newer;
}

function applyToFight(migration: Migration, campaign: StoredCampaign, fight: Json): Json {
  const held = listIn(fight.held).map((effect) => migration.heldEffect?.(effect, campaign.game) ?? effect);
  const declarations = listIn(fight.declarations).map((each) =>
    applyToDeclaration(migration, campaign, each),
  );
  const newer = { ...fight, held, declarations };
  if (!fight.shifts) return newer;
  const change = (table: string, row: Json) => applyToRow(migration, campaign, table, row);
  return { ...newer, shifts: migrateShifts(listIn(fight.shifts), campaign, change) };
}

function applyToDeclaration(migration: Migration, campaign: StoredCampaign, declaration: Json): Json {
  if (!migration.intent) return declaration;
  const { token, card, ...declared } = declaration;
  const intent = migration.intent({ ...objectIn(card), ...declared, actor: token }, campaign);
  const { actor, action, target, ...rest } = intent;
  return { token: actor, action, target, card: Object.keys(rest).length > 0 ? rest : card };
}

function applyToCommand(migration: Migration, campaign: StoredCampaign, command: Json): Json {
  if (command.type === "act") return migration.intent?.(command, campaign) ?? command;
  // Those who join a fight can raise a question: their initiative.
  const character = (older: Json) => migration.character?.(older, campaign.game) ?? older;
  return mapField(mapField(command, "profile", character), "profiles", character);
}
