import { deepStrictEqual } from "node:assert";
import { Journal } from "../../main/storage/journal";
import { createCampaignFile, openCampaignFile } from "../../main/storage/open";
import { execute } from "../../rules/commands/execute";
import type { State } from "../../rules/engine/core/state";
import { reverseChanges } from "../../rules/records/tables";
import type { Move } from "./moves";
import { median } from "./timing";

const OPENINGS = 9;

/** The past is one real move, made and walked back over and over, so that any even length ends in the same state. */
export function createFileWithPast(file: string, state: State, { token, to }: Move, commands: number): void {
  const outcome = execute(state, { command: { type: "move", token, to }, force: true });
  if (outcome.kind !== "done") throw new Error("The move for the past was not taken.");
  const { label, events } = outcome;
  // Ground is uncovered only once, however often it is walked.
  const changes = outcome.changes.filter(({ table }) => table !== "knownGround");
  const back = reverseChanges(changes);

  createCampaignFile(file, state);
  const campaign = openCampaignFile(file);
  const journal = new Journal(campaign.connection);
  campaign.connection.write(() => {
    for (let sequence = 1; sequence <= commands; sequence++) {
      journal.put({
        entry: { sequence, label, events },
        changes: sequence % 2 === 1 ? changes : back,
        waiting: [],
      });
    }
    journal.setHead({ cursor: commands, takebacks: 0, waiting: [] });
  });
  campaign.close();
}

/** The median time of all that the main process does to open each file, taking them by turns. */
export function openingMs(files: string[]): number[] {
  const [first, ...others] = files.map((file) => open(file).rows);
  for (const rows of others) deepStrictEqual(rows, first);
  const rounds = Array.from({ length: OPENINGS }, () => files.map((file) => open(file).time));
  return files.map((_, index) => median(rounds.map((round) => round[index]!)));
}

function open(file: string) {
  const start = performance.now();
  const campaign = openCampaignFile(file);
  const { rows } = campaign.snapshot();
  const time = performance.now() - start;
  campaign.close();
  return { rows, time };
}
