import { intentSchema } from "../actions/action";
import { totalOf } from "../actions/modifiers";
import { propose } from "../actions/offers";
import type { Command } from "../commands";
import type { Outcome } from "../execute";
import { statusOf } from "../fight/combatant";
import type { State } from "../records/state";
import { applyChanges, reverseChanges, tableNames, tableSchemas } from "../records/tables";
import { isOn } from "../rules/rules-on";

type Done = Extract<Outcome, { kind: "done" }>;

function insist(holds: boolean, promise: string): void {
  if (!holds) throw new Error(`It is not true that ${promise}`);
}

function checkRecords({ state, changes }: Done): void {
  for (const { table, id, after } of changes) {
    if (after) tableSchemas[table].parse(after);
    const character = table === "characters" && state.characters.get(id);
    if (!character) continue;
    state.game.sheetSchema.parse(character.sheet);
    state.game.summarise(state, character);
  }
}

function checkCharacters(state: State): void {
  for (const character of state.characters.values()) {
    const { hp, maxHp } = statusOf(state, character);
    insist(
      Number.isInteger(hp) && hp >= 0 && hp <= maxHp,
      `${character.name}’s ${hp} HP is within 0 to ${maxHp}`,
    );
    for (const { id, rule, about } of character.conditions) {
      insist(!rule || isOn(state, rule), `the rule behind ${id} is on`);
      insist(!about || state.tokens.has(about), `the token that ${id} is about is still there`);
    }
  }
}

function checkUndo(before: State, { state, changes }: Done): void {
  const undone = applyChanges(state, reverseChanges(changes));
  for (const table of tableNames) {
    const rows = [...before[table]];
    const same =
      undone[table].size === rows.length && rows.every(([id, row]) => undone[table].get(id) === row);
    insist(same, `undo restores ${table}`);
  }
}

/** Leaves out the highest and lowest rolls, which games treat in their own ways. */
function checkPreview(before: State, command: Command, { events }: Done): void {
  if (command.type !== "act") return;
  const { check } = propose(before, intentSchema.parse(command));
  const { result, rolls = [], text = "" } = events.find((event) => event.result) ?? {};
  const roll = rolls.findLast(
    ({ sides, faces }) => sides === check?.dice.sides && faces.length === check.dice.count,
  );
  if (!check || !roll || roll.total === check.dice.count || roll.total === check.dice.count * roll.sides)
    return;
  const total = roll.total + totalOf(check.modifiers);
  const difficulty = totalOf(check.defense);
  const asPreviewed = (result !== "miss") === total >= difficulty && text.includes(String(Math.abs(total)));
  insist(asPreviewed, `“${text}” follows from the card’s ${total} against ${difficulty}`);
}

/** What must hold after any command, in any game. Throws at the first thing that does not. */
export function checkInvariants(before: State, command: Command, done: Done): void {
  checkRecords(done);
  checkCharacters(done.state);
  checkUndo(before, done);
  checkPreview(before, command, done);
  for (const { text } of done.events)
    insist(!/undefined|NaN|\[object/.test(text), `“${text}” is a plain sentence`);
}
