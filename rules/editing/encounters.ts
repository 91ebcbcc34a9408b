import { z } from "zod";
import { Refusal } from "../basics/refusal";
import { command } from "../engine/core/command";
import { blankMap, FIRST_ENCOUNTER } from "../engine/core/new-campaign";
import type { Play } from "../engine/core/play";
import { endFight } from "../engine/fight/turns";
import { type Encounter, encounterSchema, mapSchema } from "../records/encounter";
import { contentsOf } from "../records/encounter-tables";
import { campaignOf, encountersOf, rowOf, rowsIn } from "../records/lookup";
import { idSchema, nameSchema } from "../records/shapes";
import { copyContents } from "./copy-contents";
import { checkMapSize, MOST_ENCOUNTERS } from "./limits";
import { removeTokens } from "./tokens";

const LONGEST_STEM = 490;

const which = z.object({ encounter: idSchema });

/** "Crypt", then "Crypt 2" and "Crypt 3". */
function unusedName(others: readonly Encounter[], wanted: string): string {
  const taken = new Set(others.map(({ name }) => name));
  const stem = wanted.replace(/ \d+$/, "").slice(0, LONGEST_STEM);
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}

function open(play: Play, encounter: string): void {
  play.put("campaign", [{ ...campaignOf(play.state), encounter }]);
}

/** Adds an empty encounter at the end of the list, and opens it. */
export function addEncounter(play: Play, parts: Pick<Encounter, "name" | "notes" | "map">): Encounter {
  const others = encountersOf(play.state);
  if (others.length >= MOST_ENCOUNTERS) {
    throw new Refusal(`A campaign holds at most ${MOST_ENCOUNTERS} encounters. Delete one first.`);
  }
  checkMapSize(parts.map.size);
  const order = (others.at(-1)?.order ?? 0) + 1;
  const encounter = { ...parts, id: play.newId("encounter"), name: unusedName(others, parts.name), order };
  play.put("encounters", [encounter]);
  open(play, encounter.id);
  return encounter;
}

function moveInList(play: Play, moved: Encounter, index: number): void {
  const others = encountersOf(play.state).filter(({ id }) => id !== moved.id);
  const renumbered = others
    .toSpliced(index, 0, moved)
    .flatMap((encounter, order) => (encounter.order === order ? [] : [{ ...encounter, order }]));
  play.put("encounters", renumbered);
}

function removeContents(play: Play, encounter: string): void {
  if (play.state.fights.has(encounter)) endFight(play, encounter);
  removeTokens(play, rowsIn(play.state.tokens, encounter));
  for (const { table, rows } of contentsOf(play.state, encounter)) {
    const ids = rows.map(({ id }) => id);
    play.remove(table, ids);
  }
}

/** A new campaign's empty encounter is only there until the GM brings a map. */
export function removeUntouchedFirst(play: Play): void {
  const { state } = play;
  const first = state.encounters.get(FIRST_ENCOUNTER.id);
  if (first?.name !== FIRST_ENCOUNTER.name || first.notes || first.light || first.map.picture) return;
  const { size, grid, ground } = blankMap(state.game.standard.grid);
  const { map } = first;
  const isBlank =
    map.ground === ground &&
    map.grid.kind === grid.kind &&
    map.size.width === size.width &&
    map.size.height === size.height;
  const isEmpty = contentsOf(state, first.id).every(({ rows }) => rows.length === 0);
  if (isBlank && isEmpty) play.remove("encounters", [first.id]);
}

export const encounterCommands = {
  addEncounter: command(
    z.object({ name: nameSchema.default("New encounter"), map: mapSchema.optional() }),
    (play, { name, map = blankMap(play.state.game.standard.grid) }) => {
      addEncounter(play, { name, notes: "", map });
      return "Add an encounter";
    },
  ),

  editEncounter: command(
    which.extend({ changes: encounterSchema.pick({ name: true, notes: true }).partial() }),
    (play, { encounter, changes }) => {
      const { name } = rowOf(play.state, "encounters", encounter);
      play.update("encounters", encounter, (draft) => {
        draft.name = changes.name ?? draft.name;
        draft.notes = changes.notes ?? draft.notes;
      });
      return changes.name ? `Rename ${name}` : `Edit the notes of ${name}`;
    },
  ),

  duplicateEncounter: command(which, (play, { encounter }) => {
    const original = rowOf(play.state, "encounters", encounter);
    const copy = addEncounter(play, original);
    copyContents(play, original.id, copy.id);
    moveInList(play, copy, encountersOf(play.state).indexOf(original) + 1);
    return `Duplicate ${original.name}`;
  }),

  /** `index` is its place in the list afterwards. */
  reorderEncounter: command(which.extend({ index: z.int().min(0) }), (play, { encounter, index }) => {
    const moved = rowOf(play.state, "encounters", encounter);
    moveInList(play, moved, index);
    return `Move ${moved.name} in the list`;
  }),

  removeEncounter: command(which, (play, { encounter }) => {
    const removed = rowOf(play.state, "encounters", encounter);
    const list = encountersOf(play.state);
    const index = list.indexOf(removed);
    const neighbour = list[index - 1] ?? list[index + 1];
    if (!neighbour)
      throw new Refusal("A campaign needs one encounter. Add another before deleting this one.");
    removeContents(play, encounter);
    if (campaignOf(play.state).encounter === encounter) open(play, neighbour.id);
    play.remove("encounters", [encounter]);
    return `Delete ${removed.name}`;
  }),
};
