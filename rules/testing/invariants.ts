import type { Command } from "../commands";
import type { Outcome } from "../commands/execute";
import { propose } from "../engine/actions/offers";
import { intentSchema } from "../engine/core/action";
import { borneBy } from "../engine/core/borne";
import type { Combatant } from "../engine/core/combatant";
import { combatantOf, combatantsIn, statusOf } from "../engine/core/combatant";
import { extraDiceOf, isDoomed, totalOf } from "../engine/core/modifiers";
import { parseRow } from "../engine/core/parse-row";
import { textOf } from "../engine/core/phrase";
import { isOn } from "../engine/core/rules-on";
import type { State } from "../engine/core/state";
import { rangeOf } from "../engine/dice/dice";
import { applyChanges, reverseChanges, tableNames } from "../records/tables";

type Done = Extract<Outcome, { kind: "done" }>;

export function insist(holds: boolean, promise: string): void {
  if (!holds) throw new Error(`It is not true that ${promise}`);
}

function checkRecords({ state, changes }: Done): void {
  for (const { table, id, after } of changes) {
    if (after) parseRow(state.game, table, after);
    const character = table === "characters" && state.characters.get(id);
    if (!character) continue;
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
    for (const { id, rule, about, clock } of character.conditions) {
      insist(!rule || isOn(state, rule), `the rule behind ${id} is on`);
      insist(!about || state.tokens.has(about), `the token that ${id} is about is still there`);
      insist(!clock || state.tokens.has(clock), `the token whose turns ${id} counts is still there`);
    }
  }
}

/** Once a fight is over, nothing is left that was to end with it or with one of its turns. */
function checkAftermath(state: State): void {
  for (const { id } of state.tokens.values()) {
    const { name, character, status } = combatantOf(state, id);
    if (status.posture === "down") continue;
    for (const { label, expires } of character.conditions)
      insist(
        ["short-rest", "rest", "never"].includes(expires),
        `${name}’s “${label}” has ended with the fight`,
      );
  }
}

function checkRiders(state: State): void {
  for (const { id, mount } of state.tokens.values()) {
    if (!mount) continue;
    const [rider, steed] = [combatantOf(state, id), combatantOf(state, mount)];
    const areUpright = [rider, steed].every(({ status }) => status.posture === "standing");
    insist(
      areUpright && rider.figure.mount === mount,
      `${rider.name} sits on ${steed.name}, and both are up`,
    );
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
  const { check, actor, target } = propose(before, intentSchema.parse(command));
  // The card cannot know what added dice will show, or what a reaction will do.
  const answersRolls = ({ id, character }: Combatant) =>
    borneBy(before, character).triggers.some(
      ({ trigger: { event, watch } }) =>
        /^would-(?!drop)/.test(event) && (watch || id === actor.id || id === target.id),
    );
  if (combatantsIn(before, actor.token.encounter).some(answersRolls)) return;
  const { result, rolls = [], text: phrase = "" } = events.find((event) => event.result) ?? {};
  const text = textOf(phrase);
  const roll = rolls.findLast(
    ({ sides, faces }) => sides === check?.dice.sides && faces.length === check.dice.count,
  );
  if (
    !check ||
    !roll ||
    extraDiceOf(check).length > 0 ||
    Object.values(rangeOf(check.dice)).includes(roll.total)
  )
    return;
  const total = roll.total + totalOf(check.modifiers);
  const difficulty = totalOf(check.defense);
  const passes = total >= difficulty && !isDoomed(check.modifiers);
  const asPreviewed = (result !== "miss") === passes && text.includes(String(Math.abs(total)));
  insist(asPreviewed, `“${text}” follows from the card’s ${total} against ${difficulty}`);
}

/** What must hold after any command, in any game. Throws at the first thing that does not. */
export function checkInvariants(before: State, command: Command, done: Done): void {
  checkRecords(done);
  checkCharacters(done.state);
  if (command.type === "endFight") checkAftermath(done.state);
  checkRiders(done.state);
  checkUndo(before, done);
  checkPreview(before, command, done);
  for (const text of done.events.map((event) => textOf(event.text)))
    insist(!/undefined|NaN|\[object/.test(text), `“${text}” is a plain sentence`);
}
