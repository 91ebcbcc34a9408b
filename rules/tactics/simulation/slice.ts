import type { State } from "../../engine/core/state";
import { waitingForFight } from "../../engine/fight/waves";
import type { Condition } from "../../records/condition";
import { contentsOf } from "../../records/encounter-tables";
import { campaignOf, rowOf, rowsIn } from "../../records/lookup";
import { applyChanges, type Change, emptyTables, type TableName } from "../../records/tables";

/** What only the screens read. */
const UNPLAYED: TableName[] = ["fog", "knownGround", "strokes", "pins"];

/** Those whom the start of the fight would bring in are there already. */
function withOpposition(state: State, encounter: string): State {
  const waiting = waitingForFight(state, encounter);
  return applyChanges(
    state,
    waiting.map((token) => ({ table: "tokens", id: token.id, after: { ...token, presence: "shown" } })),
  );
}

/** One encounter as a campaign of its own, in which the app rolls all the dice. */
export function sliceOf(state: State, encounter: string): State {
  const tokens = rowsIn(state.tokens, encounter);
  const isHere = (id?: string) => !id || tokens.some((token) => token.id === id);
  const stays = ({ about, clock }: Condition) => isHere(about) && isHere(clock);
  const characters = tokens
    .map(({ character }) => rowOf(state, "characters", character))
    .map((each) =>
      each.conditions.every(stays) ? each : { ...each, conditions: each.conditions.filter(stays) },
    );
  const tables = [
    { table: "campaign", rows: [{ ...campaignOf(state), encounter, typedDice: [] }] },
    { table: "counters", rows: [{ ...rowOf(state, "counters", "counters"), generator: [] }] },
    { table: "editions", rows: [...state.editions.values()] },
    { table: "encounters", rows: [rowOf(state, "encounters", encounter)] },
    { table: "characters", rows: characters },
    ...contentsOf(state, encounter).filter(({ table }) => !UNPLAYED.includes(table)),
  ] satisfies ReturnType<typeof contentsOf>;
  const rows = tables.flatMap(({ table, rows }) =>
    rows.map((after): Change => ({ table, id: after.id, after })),
  );
  return withOpposition(applyChanges({ ...emptyTables(), game: state.game }, rows), encounter);
}
