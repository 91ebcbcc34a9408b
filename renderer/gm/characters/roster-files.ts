import type { Payload } from "../../../rules/engine/protocol";
import { counted, listed } from "../../../rules/engine/words";
import { call } from "../bridge";
import { screen } from "../navigation";
import { announce, warn } from "../ui";
import { addCharacters, type Shelf } from "./cast";

const MOST_NAMED = 4;

function aFewOf(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return listed(more > 1 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names);
}

/** Without a file, the GM is asked to choose one. */
export async function importRoster(role: Shelf, file?: string): Promise<void> {
  const roster = await call("roster.read", file).catch((error: Error) =>
    warn(`Nothing was imported. ${error.message}`),
  );
  if (!roster || !(await addCharacters(role, roster.profiles))) return;
  screen.value = "characters";
  const done = `Added ${counted(roster.profiles.length, "character")} to the ${role}.`;
  const ignored = roster.ignoredColumns.map((header) => `“${header}”`);
  if (ignored.length === 0) announce(done);
  else warn(`${done} These rules have no use for ${aFewOf(ignored)}, which was left out.`);
}

export async function exportRoster(whom: Payload<"roster.export">): Promise<void> {
  const result = await call("roster.export", whom).catch(warn);
  if (!result) return;
  const done = `Saved “${result.file}”.`;
  if (result.simplified.length === 0) announce(done);
  else
    warn(
      `${done} It has no columns for some details of ${aFewOf(result.simplified)}, such as wounds or custom weapons.`,
    );
}
